// What only the whole game can tell: the way that it was solved, and how much it can have wasted.
import type { MoveReview } from '../review.ts';
import { solveByLines } from './byLines.ts';
import { detoursOf, lossOf } from './detours.ts';
import { DEEP_STEPS } from './exactReview.ts';
import { COLUMNS_GUIDE, ROWS_GUIDE } from './guide.ts';
import type { ReviewMethod } from './method.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import type { ImprovingSolver } from './solver.ts';
import { tilesOf } from './summary.ts';
import { leastMoves, type Tiles, widthOf } from './tiles.ts';
import { verdictOn } from './verdict.ts';

/** Of the review by rows and the other two, the one that bills the moves from `from` least. `shortest` wins a tie. */
export function* leastBilled(
  byRows: readonly MoveReview[],
  reviewBy: (method: ReviewMethod) => Iterable<MoveReview>,
  start: Tiles,
  from: number,
): Generator<void, readonly MoveReview[]> {
  function* within(method: ReviewMethod, most: number): Generator<void, MoveReview[] | null> {
    const moves: MoveReview[] = [];
    let bill = 0;
    for (const verdict of reviewBy(method)) {
      if (moves.push(verdict) > from) bill += verdict.loss;
      if (bill > most) return null;
      yield;
    }
    return moves;
  }
  const least = (yield* within('columns', lossOf(byRows.slice(from)) - 1)) ?? byRows;
  const own = least.slice(from);
  // `shortest` would bill all that goes beyond its hints' solution, and take seconds over a long 4×4 to say so.
  const isHopeless =
    widthOf(start) === WIDEST_SEARCHED &&
    own.at(-1)?.standing === 0 &&
    lossOf(own) < tilesOf(own) - solveByLines(start).length;
  return isHopeless ? least : ((yield* within('shortest', lossOf(own))) ?? least);
}

/** Notes the shortest solution known, and bills a solve no more than its moves beyond that, the worst detour first. */
export function withinShortest(
  solver: ImprovingSolver,
  moves: readonly MoveReview[],
  start: Tiles,
): MoveReview[] {
  const made = tilesOf(moves);
  const left = moves.at(-1)?.standing ?? 0;
  const found = solver.improve(start, DEEP_STEPS);
  const others = [ROWS_GUIDE, COLUMNS_GUIDE].map((guide) => guide.solve(start).length);
  const length = Math.min(found.moves.length, ...others, made + left);
  const shortest = { length, proved: found.optimal || length === leastMoves(start) };
  let spare = left === 0 ? made - length : Infinity;
  const losses = new Map<MoveReview, number>();
  for (const move of detoursOf(moves).flat()) {
    losses.set(move, Math.min(move.loss, spare));
    spare = Math.max(0, spare - move.loss);
  }
  return moves.map((verdict, index) => {
    const { move, played, count, better } = verdict;
    const loss = losses.get(verdict);
    return {
      ...verdict,
      ...verdictOn({ move, direction: played, count }, loss && better ? { loss, better } : null),
      // The waste is then exactly the moves beyond a proved solution.
      ...(shortest.proved && spare === 0 && { caveat: null }),
      ...(index === 0 && { shortest }),
    };
  });
}
