import type { Direction } from '../../board/direction.ts';
import type { Move } from '../../engine/events.ts';
import type { PlayedMove } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import type { MoveReview } from '../review.ts';
import { beginsByLines } from './byLines.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import type { ImprovingSolver, Solution } from './solver.ts';
import { positionsOf, type Tiles, widthOf } from './tiles.ts';
import { solutionAfter, verdictOn, withStart } from './verdict.ts';

/** A review must excuse whatever a hint may give after so short a search. */
export const USUAL_STEPS = 8e6;
/** Of a deep hint and of every verdict, so that practice proves what the review proves. */
export const DEEP_STEPS = 10 * USUAL_STEPS;

/** A judge of one position's moves. */
export function exactJudgeOf(solver: ImprovingSolver, tiles: Tiles): (turn: Move) => MoveReview {
  const before = remembering(() => solver.improve(tiles, DEEP_STEPS));
  return (turn) => measure(solver, tiles, { ...turn, move: 1 }, before())[0];
}

/** Against the shortest solution, on a board small enough to search. */
export function* reviewExactly(solver: ImprovingSolver, turns: Iterable<PlayedMove>): Generator<MoveReview> {
  let solution: Solution | undefined;
  for (const turn of turns) {
    const tiles = turn.before.flat();
    const before = solution ?? solver.improve(tiles, DEEP_STEPS);
    const [verdict, after] = measure(solver, tiles, turn, before);
    solution = after;
    yield withStart(verdict, before.moves.length);
  }
}

function measure(
  solver: ImprovingSolver,
  tiles: Tiles,
  turn: Move & { readonly move: number },
  before: Solution,
): [verdict: MoveReview, after: Solution] {
  const positions = positionsOf(tiles, turn);
  const moved = positions.pop() as Tiles;
  const known = solutionAfter(before.moves, turn);
  const isOnCourse = before.optimal && known.length === before.moves.length - turn.count;
  const after = isOnCourse ? { moves: known, optimal: true } : solver.improve(moved, DEEP_STEPS, known);
  const loss = turn.count + after.moves.length - before.moves.length;
  // Unless `after` is the shortest, the loss may be the solver's and not the player's.
  const isFault =
    loss > 0 &&
    after.optimal &&
    !positions.every((position) => isHurriedHint(solver, position, turn.direction));
  const isExact = before.optimal && after.optimal && (isFault || loss === 0);
  const verdict = verdictOn(turn, isFault ? { loss, better: before.moves[0] as Direction } : null);
  return [{ ...verdict, standing: after.moves.length, caveat: isExact ? null : 'inexact' }, after];
}

/** Whether a hint gives this move for want of a shortest solution. */
function isHurriedHint(solver: ImprovingSolver, tiles: Tiles, direction: Direction): boolean {
  return (
    widthOf(tiles) === WIDEST_SEARCHED &&
    beginsByLines(tiles, direction) &&
    !solver.improve(tiles, USUAL_STEPS).optimal
  );
}
