import type { ReadonlyGrid } from '../../board/grid.ts';
import type { Move, Position } from '../../engine/events.ts';

/** The move that slides a tile, and those between, towards the gap; `null` if they share no row or column. */
export function moveTowardsGap(grid: ReadonlyGrid, [row, column]: Position): Move | null {
  const gap = grid.flat().indexOf(0);
  const rows = Math.floor(gap / grid.length) + 1 - row;
  const columns = (gap % grid.length) + 1 - column;
  if ((rows === 0) === (columns === 0)) return null;
  if (rows === 0) return { direction: columns > 0 ? 'right' : 'left', count: Math.abs(columns) };
  return { direction: rows > 0 ? 'down' : 'up', count: Math.abs(rows) };
}
