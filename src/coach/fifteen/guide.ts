import { type Direction, OPPOSITE } from '../../board/direction.ts';
import type { Caveat } from '../review.ts';
import { beginsByLines, firstByLines, solveByLines } from './byLines.ts';
import { currentStep, solveByRows } from './byRows.ts';
import { setbackByRows } from './setback.ts';
import { afterMoves, leastMoves, REFLECTED, reflect, type Tiles, tilesInOrder } from './tiles.ts';

/** A way of solving that claims no shortest solution. It answers from the position alone, which is unsolved. */
export interface Guide {
  readonly caveat: Caveat | null;
  solve(tiles: Tiles): Direction[];
  hint(tiles: Tiles): Direction;
  /** The moves that sliding one tile wastes. A hint wastes none. */
  loss(tiles: Tiles, direction: Direction): number;
}

export const ROWS_GUIDE: Guide = {
  caveat: null,
  solve: solveByRows,
  hint: (tiles) => currentStep(tiles)?.moves[0] as Direction,
  loss: setbackByRows,
};

export const LINES_GUIDE: Guide = {
  caveat: 'inexact',
  solve: solveByLines,
  hint: firstByLines,
  loss(tiles, direction) {
    if (beginsByLines(tiles, direction)) return 0;
    // Nobody can copy these hints, so another move is measured by rows, or by columns if they are further on.
    const reflected = reflect(tiles);
    const setback =
      tilesInOrder(reflected) > tilesInOrder(tiles)
        ? setbackByRows(reflected, REFLECTED[direction])
        : setbackByRows(tiles, direction);
    if (setback > 0) return setback;
    // Or a player could go to and fro for nothing, between a hint and a good move by rows.
    const after = afterMoves(tiles, [direction]);
    return leastMoves(after) > 0 && beginsByLines(after, OPPOSITE[direction]) ? 2 : 0;
  },
};
