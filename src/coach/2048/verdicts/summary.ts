import { type GameSummary, isMarkedDown, MOST_TURNING_POINTS, type MoveReview } from '../../review.ts';
import type { Basis } from './basis.ts';

/** A crisis brings several bad moves in a row, and is one turning point. */
const CRISIS_MOVES = 5;
/** A smaller loss is too often next to nothing to be said to have turned a game. */
const WEIGHTY_LOSS = 0.06;
/**
 * The mean squared loss of a player whose accuracy is 50. Squares tell players apart better, since a middling
 * one makes as many small faults as a poor one, and fewer that lose the game.
 */
const MIDDLING: Readonly<Record<Basis, number>> = { safety: 0.003, score: 0.015, danger: 0.003 };

/** Of one move or more. */
export function summarise2048(moves: readonly MoveReview[]): GameSummary {
  const faults = moves.filter(isMarkedDown);
  const burden = faults.reduce((total, { loss, basis = 'score' }) => total + loss ** 2 / MIDDLING[basis], 0);
  const weighty = faults.filter((fault) => fault.loss > WEIGHTY_LOSS && isWorthShowing(fault));
  return { accuracy: 100 / (1 + burden / moves.length), turningPoints: worstOf(weighty), moves: null };
}

/** An inaccuracy is only a doubt, so it needs something that a beginner can see. */
function isWorthShowing({ grade, habit, reasons: [reason] = [] }: MoveReview): boolean {
  return (
    grade !== 'inaccuracy' || !!habit || (!!reason && reason.kind !== 'pairs' && reason.kind !== 'trapped')
  );
}

function worstOf(faults: MoveReview[]): MoveReview[] {
  const worst: MoveReview[] = [];
  for (const fault of faults.sort((a, b) => b.loss - a.loss)) {
    if (worst.every(({ move }) => Math.abs(move - fault.move) >= CRISIS_MOVES)) worst.push(fault);
    if (worst.length === MOST_TURNING_POINTS) break;
  }
  return worst.sort((a, b) => a.move - b.move);
}
