import type { Direction } from '../../board/direction.ts';
import { beginsByLines, solveByLines } from './byLines.ts';
import { currentPhase, solveByRows } from './byRows.ts';
import { REFLECTED, reflect, type Tiles } from './tiles.ts';

/** A way of solving that claims no shortest solution. It answers from the position alone, which is unsolved. */
export interface Guide {
  solve(tiles: Tiles): Direction[];
  isHint(tiles: Tiles, direction: Direction): boolean;
  /** The moves that this one adds to bringing the next tiles home: 0, as for every hint, or 2. */
  setback(tiles: Tiles, direction: Direction): number;
}

export const ROWS_GUIDE: Guide = {
  solve: solveByRows,
  isHint: (tiles, direction) => currentPhase(tiles)?.solve(tiles)[0] === direction,
  // A phase can end with the gap in several cells, so a move may cost just 1. That is about as good.
  setback: (tiles, direction) => (currentPhase(tiles)?.setback(tiles, direction) === 2 ? 2 : 0),
};

/** Rows and columns may be finished in any order, so a move must do harm to both to be a setback. */
export const LINES_GUIDE: Guide = {
  solve: solveByLines,
  isHint: beginsByLines,
  setback: (tiles, direction) =>
    ROWS_GUIDE.setback(tiles, direction) &&
    ROWS_GUIDE.setback(reflect(tiles), REFLECTED[direction]) &&
    (beginsByLines(tiles, direction) ? 0 : 2),
};
