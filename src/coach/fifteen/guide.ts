import type { Direction } from '../../board/direction.ts';
import type { Hint } from '../adviser.ts';
import type { PlayedMove } from '../playedMoves.ts';
import type { Caveat, MoveReview } from '../review.ts';
import { solveByLines } from './byLines.ts';
import { currentGroup, hintByRows, setbackByRows, solveByRows } from './byRows.ts';
import { afterMoves, positionsOf, REFLECTED, reflect, reflectTile, type Tiles, widthOf } from './tiles.ts';
import { verdictOn } from './verdict.ts';

/** A way of solving that claims no shortest solution. It answers from the position alone, which is unsolved. */
export interface Guide {
  readonly caveat: Caveat | null;
  solve(tiles: Tiles): Direction[];
  hint(tiles: Tiles): Hint;
  /** The moves that sliding one tile wastes. A hint wastes none. */
  loss(tiles: Tiles, direction: Direction, isInLoop: boolean): number;
}

export const ROWS_GUIDE: Guide = {
  caveat: null,
  solve: solveByRows,
  hint: (tiles) => hintByRows(tiles) as Hint,
  // Two ways that are both taught may undo each other, so moves that lead back to a position get no such excuse.
  loss: (tiles, direction, isInLoop) =>
    !isInLoop && currentGroup(tiles)?.isTaught(tiles, direction) ? 0 : setbackByRows(tiles, direction),
};

export const COLUMNS_GUIDE: Guide = {
  caveat: null,
  solve: (tiles) => solveByRows(reflect(tiles)).map((direction) => REFLECTED[direction]),
  hint(position) {
    const { direction, step } = hintByRows(reflect(position)) as Required<Hint>;
    const tiles = step.tiles.map((tile) => reflectTile(tile, widthOf(position)));
    return {
      direction: REFLECTED[direction],
      caveat: null,
      step: { ...step, tiles, goal: [step.goal[1], step.goal[0]] },
    };
  },
  loss: (tiles, direction, isInLoop) => ROWS_GUIDE.loss(reflect(tiles), REFLECTED[direction], isInLoop),
};

/** The shortest way on a board that is too large to search. */
export const LINES_GUIDE: Guide = {
  caveat: 'inexact',
  solve: solveByLines,
  hint: (tiles) => ({ direction: solveByLines(tiles)[0] as Direction, caveat: 'inexact' }),
  loss(tiles, direction) {
    const before = solveByLines(tiles);
    // A longer solution may be far longer, but the tile can be taken back.
    return before[0] === direction || solveByLines(afterMoves(tiles, [direction])).length < before.length
      ? 0
      : 2;
  },
};

export function* reviewByGuide(guide: Guide, turns: readonly PlayedMove[]): Generator<MoveReview> {
  const lastArrivals = new Map(turns.map(({ after, move }) => [after.join(), move]));
  let loopEnd = 0;
  let standing: number | undefined;
  for (const turn of turns) {
    const { move, direction, count } = turn;
    const tiles = turn.before.flat();
    const standingBefore: number = standing ?? guide.solve(tiles).length;
    standing = Math.min(standingBefore + count, guide.solve(turn.after.flat()).length);
    loopEnd = Math.max(loopEnd, lastArrivals.get(tiles.join()) ?? 0);
    const losses = positionsOf(tiles, turn).map((position) =>
      guide.loss(position, direction, move <= loopEnd),
    );
    const loss = losses.reduce((total, tileLoss) => total + tileLoss);
    const better = losses[0] ? guide.hint(tiles).direction : direction;
    const verdict = verdictOn(turn, loss > 0 ? { loss, better } : null);
    yield { ...verdict, standing, caveat: guide.caveat, ...(move === 1 && { standingBefore }) };
  }
}
