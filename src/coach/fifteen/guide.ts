import type { Direction } from '../../board/direction.ts';
import type { Caveat } from '../review.ts';
import { beginsByLines, firstByLines, solveByLines } from './byLines.ts';
import { currentPhase, solveByRows } from './byRows.ts';
import { setbackByRows } from './setback.ts';
import { REFLECTED, reflect, type Tiles, tilesInOrder } from './tiles.ts';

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
  hint: (tiles) => currentPhase(tiles)?.solve(tiles)[0] as Direction,
  loss: setbackByRows,
};

/** Nobody can copy these hints, so any other move is measured by rows, or by columns if they are further on. */
export const LINES_GUIDE: Guide = {
  caveat: 'inexact',
  solve: solveByLines,
  hint: firstByLines,
  loss(tiles, direction) {
    const reflected = reflect(tiles);
    const setback =
      tilesInOrder(reflected) > tilesInOrder(tiles)
        ? setbackByRows(reflected, REFLECTED[direction])
        : setbackByRows(tiles, direction);
    return setback > 0 && !beginsByLines(tiles, direction) ? setback : 0;
  },
};
