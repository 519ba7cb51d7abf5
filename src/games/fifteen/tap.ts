import type { ReadonlyGrid } from '../../board/grid.ts';
import { type Move, type Position, positionAt } from '../../engine/events.ts';

/** The move that slides a tile, and those between, towards the gap; `null` if they share no row or column. */
export function moveTowardsGap(grid: ReadonlyGrid, [row, column]: Position): Move | null {
  const [gapRow, gapColumn] = positionAt(grid.flat().indexOf(0), grid.length);
  const rows = gapRow - row;
  const columns = gapColumn - column;
  if ((rows === 0) === (columns === 0)) return null;
  if (rows === 0) return { direction: columns > 0 ? 'right' : 'left', count: Math.abs(columns) };
  return { direction: rows > 0 ? 'down' : 'up', count: Math.abs(rows) };
}
