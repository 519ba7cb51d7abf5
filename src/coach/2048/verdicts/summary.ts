import { type GameSummary, isMarkedDown, MOST_TURNING_POINTS, type MoveReview } from '../../review.ts';
import type { Basis } from './grades.ts';

/**
 * The mean squared loss of a player whose accuracy is 50. Squares tell players apart better, since a middling
 * one makes as many small faults as a poor one, and fewer that lose the game.
 */
const MIDDLING: Readonly<Record<Basis, number>> = { safety: 0.003, score: 0.015, danger: 0.003 };

/** Of one move or more. */
export function summarise2048(moves: readonly MoveReview[]): GameSummary {
  const faults = moves.filter(isMarkedDown);
  const burden = faults.reduce((total, { loss, basis = 'score' }) => total + loss ** 2 / MIDDLING[basis], 0);
  const costliest = faults.filter(({ isSlip }) => isSlip).sort((a, b) => b.loss - a.loss);
  return {
    accuracy: 100 / (1 + burden / moves.length),
    slips: moves.filter(({ isSlip }) => isSlip).length,
    turningPoints: costliest.slice(0, MOST_TURNING_POINTS).sort((a, b) => a.move - b.move),
  };
}
