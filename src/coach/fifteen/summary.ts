// The page loads this file, so it imports no search code.
import { type GameSummary, MOST_TURNING_POINTS, type MoveReview } from '../review.ts';

/** Of one move or more. */
export function summariseFifteen(moves: readonly MoveReview[]): GameSummary {
  const first = moves[0] as MoveReview;
  const last = moves.at(-1) as MoveReview;
  const made = moves.reduce((total, { count }) => total + count, 0);
  const optimum = first.standing + first.count - first.loss;
  // From the two ends of the game, because inexact losses add up to too much.
  const wasted = Math.max(0, made + last.standing - optimum);
  return {
    accuracy: 100 * Math.max(0, 1 - wasted / made),
    turningPoints: startsOfDetours(moves).sort((a, b) => a.move - b.move),
    moves: { made, optimum, wasted },
  };
}

/** Every wrong slide costs the same two moves, so what stands out is a run of them. */
function startsOfDetours(moves: readonly MoveReview[]): MoveReview[] {
  const detours: { start: MoveReview; wasted: number }[] = [];
  moves.forEach((move, index) => {
    if (move.loss === 0) return;
    const current = moves[index - 1]?.loss ? detours.at(-1) : undefined;
    if (current) current.wasted += move.loss;
    else detours.push({ start: move, wasted: move.loss });
  });
  detours.sort((a, b) => b.wasted - a.wasted);
  return detours.slice(0, MOST_TURNING_POINTS).map(({ start }) => start);
}
