import { DIRECTIONS, type Direction, STEPS } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import type { Move } from '../../engine/events.ts';

/** A position row by row, 0 for the gap. Cells count from 0, so tile `n` belongs in cell `n − 1`. */
export type Tiles = readonly number[];

export const NO_CELL = -1;

export function widthOf(tiles: Tiles): number {
  return Math.sqrt(tiles.length);
}

/** The cell whose tile would travel in `direction` into the gap. */
function sourceOf(gap: number, direction: Direction, width: number): number {
  const [rows, columns] = STEPS[direction];
  const row = Math.floor(gap / width) - rows;
  const column = (gap % width) - columns;
  return row < 0 || row >= width || column < 0 || column >= width ? NO_CELL : row * width + column;
}

/** `sourceOf` at `4 × gap + index of the direction`, with the cells before `firstFree` locked. */
export function listSources(width: number, firstFree = 0): Int8Array {
  return Int8Array.from({ length: 4 * width * width }, (_, at) => {
    const source = sourceOf(at >> 2, DIRECTIONS[at & 3] as Direction, width);
    return source < firstFree ? NO_CELL : source;
  });
}

export function afterMoves(tiles: Tiles, moves: readonly Direction[]): Tiles {
  const width = widthOf(tiles);
  const moved = [...tiles];
  let gap = tiles.indexOf(0);
  for (const direction of moves) {
    const source = sourceOf(gap, direction, width);
    moved[gap] = moved[source] as number;
    moved[source] = 0;
    gap = source;
  }
  return moved;
}

/** The position before each tile of a turn. */
export function positionsOf(tiles: Tiles, { direction, count }: Move): Tiles[] {
  return range(0, count - 1).map((slid) => afterMoves(tiles, Array<Direction>(slid).fill(direction)));
}

export function isHome(tiles: Tiles, tile: number): boolean {
  return tiles[tile - 1] === tile;
}

/** The moves from one cell to another, across an empty board. */
export function cellsApart(from: number, to: number, width: number): number {
  return (
    Math.abs(Math.floor(from / width) - Math.floor(to / width)) + Math.abs((from % width) - (to % width))
  );
}

/** How far the tiles are from home in all. No solution is shorter. */
export function leastMoves(tiles: Tiles): number {
  const width = widthOf(tiles);
  return tiles.reduce((total, tile, cell) => total + (tile && cellsApart(cell, tile - 1, width)), 0);
}

export function reflectCell(cell: number, width: number): number {
  return (cell % width) * width + Math.floor(cell / width);
}

export function reflectTile(tile: number, width: number): number {
  return tile && reflectCell(tile - 1, width) + 1;
}

/** The same puzzle with rows and columns exchanged. */
export function reflect(tiles: Tiles): Tiles {
  const width = widthOf(tiles);
  return tiles.map((_, cell) => reflectTile(tiles[reflectCell(cell, width)] as number, width));
}

export const REFLECTED: Readonly<Record<Direction, Direction>> = {
  up: 'left',
  down: 'right',
  left: 'up',
  right: 'down',
};
