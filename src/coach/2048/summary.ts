// The page loads this file, so it imports no search code.
import { type GameSummary, MOST_TURNING_POINTS, type MoveReview } from '../review.ts';

/** A crisis brings several bad moves in a row, and is one turning point. */
const CRISIS_MOVES = 5;
/** A player who gives up this share on an average move has an accuracy of 50. */
const MIDDLING_LOSS = 0.02;

/** Of one move or more. */
export function summarise2048(moves: readonly MoveReview[]): GameSummary {
  const meanLoss = moves.reduce((total, { loss }) => total + loss, 0) / moves.length;
  return { accuracy: 100 / (1 + meanLoss / MIDDLING_LOSS), turningPoints: worstMoves(moves), moves: null };
}

function worstMoves(moves: readonly MoveReview[]): MoveReview[] {
  const faults = moves.filter(({ grade }) => grade !== 'best' && grade !== 'good');
  const worst: MoveReview[] = [];
  for (const fault of faults.sort((a, b) => b.loss - a.loss)) {
    if (worst.every(({ move }) => Math.abs(move - fault.move) >= CRISIS_MOVES)) worst.push(fault);
    if (worst.length === MOST_TURNING_POINTS) break;
  }
  return worst.sort((a, b) => a.move - b.move);
}
