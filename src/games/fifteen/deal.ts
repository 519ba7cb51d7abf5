import type { TileBoard } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import type { Cell } from '../../board/squareBoard.ts';
import type { Draw } from '../../engine/draws.ts';
import { type SpawnEvent, spawnAt } from '../../engine/events.ts';
import { isEven } from './parity.ts';

/** Uniform among the solvable, unsolved orders of the tiles, with the gap last. */
export function drawPermutation(width: number, draw: Draw): number[] {
  for (;;) {
    const remaining = range(1, width * width - 1);
    const tiles: number[] = [];
    while (remaining.length > 0) tiles.push(...remaining.splice(draw(remaining.length), 1));
    if (isEven(tiles) && tiles.some((tile, index) => tile !== index + 1)) return tiles;
  }
}

/** The spawns that lay the tiles out row by row; none on a board that was given. */
export function deal(board: TileBoard, permutation: () => readonly number[]): SpawnEvent[] {
  if (board.any((value) => value !== null)) return [];
  const cells = board.getAllCells();
  return permutation().map((tile, index) => spawnAt(cells[index] as Cell, tile));
}
