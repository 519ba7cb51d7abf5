import type { Direction } from '../../board/direction.ts';
import { finishedGroups, finishedParts, solveByRows } from './byRows.ts';
import { afterMoves, cellsApart, type Tiles, widthOf } from './tiles.ts';

const THERE_AND_BACK = 2;

/**
 * The moves that sliding one tile adds to the task at hand, when hints do the rest. The task is to finish the
 * current group, and to mend the rows that are broken. The whole solution would be no measure: it swings by
 * dozens of moves with the luck of tiles that the player has not come to yet.
 */
export function setbackByRows(tiles: Tiles, direction: Direction): number {
  const groups = finishedGroups(tiles);
  const rows = nearlyFinishedRows(tiles);
  const isDone = (position: Tiles): boolean =>
    finishedGroups(position) > groups && finishedParts(position) >= rows;
  const after = afterMoves(tiles, [direction]);
  const added = 1 + solveByRows(after, isDone).length - solveByRows(tiles, isDone).length;
  const isHarmless = finishedGroups(after) >= groups && finishedParts(tiles) >= rows;
  // The steps are not the shortest way, so taking the tile back can be cheaper than going on by them.
  return Math.max(0, isHarmless ? Math.min(added, THERE_AND_BACK) : added);
}

/** A position has no past, but a row that the gap has cut through still has each tile at home or next to it. */
function nearlyFinishedRows(tiles: Tiles): number {
  const width = widthOf(tiles);
  const strays = tiles.filter((tile, cell) => tile > 0 && cellsApart(cell, tile - 1, width) > 1);
  return Math.min(width - 2, Math.floor((Math.min(...strays) - 1) / width));
}
