import type { Direction } from '../../board/direction.ts';
import type { PlayedMove } from '../playedMoves.ts';
import type { MoveReview } from '../review.ts';
import { solveByLines } from './byLines.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import type { ImprovingSolver, Solution } from './solver.ts';
import { positionsOf, type Tiles, widthOf } from './tiles.ts';
import { solutionAfter, verdictOn } from './verdict.ts';

/** A review must excuse whatever a hint may give after so short a search. */
export const USUAL_STEPS = 8e6;
/** Of a deep hint and of every verdict, so that practice proves what the review proves. */
export const DEEP_STEPS = 10 * USUAL_STEPS;

/** Against the shortest solution, on a board small enough to search. */
export function* reviewExactly(solver: ImprovingSolver, turns: Iterable<PlayedMove>): Generator<MoveReview> {
  let after: Solution | undefined;
  for (const turn of turns) {
    const before: Solution = after ?? solver.improve(turn.before.flat(), DEEP_STEPS);
    const known = solutionAfter(before.moves, turn);
    const isOnCourse = before.optimal && known.length === before.moves.length - turn.count;
    after = isOnCourse
      ? { moves: known, optimal: true }
      : solver.improve(turn.after.flat(), DEEP_STEPS, known);
    const loss = turn.count + after.moves.length - before.moves.length;
    // Unless `after` is the shortest, the loss may be the solver's and not the player's.
    const isFault =
      loss > 0 &&
      after.optimal &&
      !positionsOf(turn.before.flat(), turn).every((position) =>
        isHurriedHint(solver, position, turn.direction),
      );
    const isExact = before.optimal && after.optimal && (isFault || loss === 0);
    yield {
      ...verdictOn(turn, isFault ? { loss, better: before.moves[0] as Direction } : null),
      standing: after.moves.length,
      caveat: isExact ? null : 'inexact',
      ...(turn.move === 1 && { standingBefore: before.moves.length }),
    };
  }
}

/** Whether a hint gives this move for want of a shortest solution. */
function isHurriedHint(solver: ImprovingSolver, tiles: Tiles, direction: Direction): boolean {
  return (
    widthOf(tiles) === WIDEST_SEARCHED &&
    solveByLines(tiles)[0] === direction &&
    !solver.improve(tiles, USUAL_STEPS).optimal
  );
}
