import { type GameSummary, MOST_TURNING_POINTS, type MoveReview } from '../review.ts';
import type { RowPart, RowsProgress } from './method.ts';

/** A solution that is not the shortest varies by about this share between like positions. */
const ESTIMATE_MARGIN = 0.1;
/** So that a long game with a fault never prints as 100.0. */
const BEST_WITH_WASTE = 99.9;

/** Of one move or more. */
export function summariseFifteen(moves: readonly MoveReview[]): GameSummary {
  const first = moves[0] as MoveReview;
  const last = moves.at(-1) as MoveReview;
  const made = sum(moves, ({ count }) => count);
  const wasted = sum(moves, ({ loss }) => loss);
  const optimum = first.standingBefore ?? first.standing + first.count - first.loss;
  // Aimless play can be free of any waste that shows, so the moves must also have gained on the goal.
  const margin = last.caveat || last.progress ? ESTIMATE_MARGIN : 0;
  const gained = optimum - (1 - margin) * last.standing;
  const accuracy = (100 * Math.max(0, Math.min(made - wasted, gained))) / made;
  const summary = {
    accuracy: wasted > 0 ? Math.min(accuracy, BEST_WITH_WASTE) : accuracy,
    turningPoints: startsOfDetours(moves),
    moves: { made, optimum, wasted },
  };
  const shortest = first.progress?.shortest;
  if (!shortest) return summary;
  const length = Math.min(shortest.length, optimum, made - wasted + last.standing);
  return { ...summary, rows: finishedRows(moves), shortest: { ...shortest, length } };
}

/** Most wrong slides cost the same two moves, so what stands out is a run of them. */
function startsOfDetours(moves: readonly MoveReview[]): MoveReview[] {
  const detours: { start: MoveReview; wasted: number }[] = [];
  let current: (typeof detours)[number] | undefined;
  for (const move of moves) {
    if (move.loss === 0) current = undefined;
    else if (current) current.wasted += move.loss;
    else if (!move.hindsight) {
      current = { start: move, wasted: move.loss };
      detours.push(current);
    }
  }
  return detours
    .sort((a, b) => b.wasted - a.wasted)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ start }) => start)
    .sort((a, b) => a.move - b.move);
}

/** A part begins where the one above it was finished for good. */
function finishedRows(moves: readonly MoveReview[]): RowPart[] {
  const notes = moves.map(({ progress }) => progress as RowsProgress);
  const { parts, finished } = notes.at(-1) as RowsProgress;
  const timeAfter = (played: number): number | null => (played === 0 ? 0 : (notes[played - 1]?.ms ?? null));
  const hasTimes = notes.some(({ ms }) => ms !== null);
  let begin = 0;
  return Array.from({ length: finished }, (_, part) => {
    const end = notes.findLastIndex(({ finishedBefore }) => finishedBefore <= part) + 1;
    const [from, to, opening] = [timeAfter(begin), timeAfter(end), notes[begin]];
    const tiles = sum(moves.slice(begin, end), ({ count }) => count);
    begin = end;
    return {
      rows: part < parts - 1 ? [part + 1] : [part + 1, part + 2],
      tiles,
      ms: hasTimes && from !== null && to !== null ? to - from : null,
      coachTiles: opening?.finishedBefore === part ? opening.coachTiles : 0,
    };
  });
}

function sum(moves: readonly MoveReview[], amountOf: (move: MoveReview) => number): number {
  return moves.reduce((total, move) => total + amountOf(move), 0);
}
