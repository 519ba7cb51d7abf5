import { type Direction, STEPS } from '../../board/direction.ts';
import { type Grid, type ReadonlyGrid, toRows } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { type Position, positionAt } from '../../engine/events.ts';
import { unknownGame } from '../../games/catalogue.ts';
import type { Kind } from '../gameTraits.ts';

/** What a board can be set up from. */
export interface TileSet {
  /** The smallest first. */
  readonly tiles: readonly number[];
  /** Whether a board holds each of them exactly once. */
  readonly hasEachOnce: boolean;
}

/** Four rows of keys. A larger tile can still be pasted. */
const MOST_DOUBLINGS = 23;

const TILE_SETS = new Map<string, (cells: number) => TileSet>([
  [
    '2048',
    (cells) => ({
      tiles: range(1, Math.min(cells + 1, MOST_DOUBLINGS)).map((doublings) => 2 ** doublings),
      hasEachOnce: false,
    }),
  ],
  ['fifteen', (cells) => ({ tiles: range(1, cells - 1), hasEachOnce: true })],
]);

export function tileSetOf({ game, size }: Kind): TileSet {
  const tileSet = TILE_SETS.get(game);
  if (!tileSet) throw unknownGame(game);
  return tileSet(size ** 2);
}

export function emptyGrid(size: number): Grid {
  return toRows(Array<number>(size ** 2).fill(0), size);
}

export function withTile(grid: ReadonlyGrid, [row, column]: Position, tile: number): Grid {
  return grid.map((tiles, down) =>
    tiles.map((old, across) => (down === row - 1 && across === column - 1 ? tile : old)),
  );
}

export function isSameCell(one: Position, other: Position | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

/** At the edge of the board it stays. */
export function neighbourOf([row, column]: Position, direction: Direction, size: number): Position {
  const [rows, columns] = STEPS[direction];
  const onBoard = (index: number): number => Math.min(size, Math.max(1, index));
  return [onBoard(row + rows), onBoard(column + columns)];
}

/** As one reads. At the last cell it stays. */
export function cellAfter([row, column]: Position, size: number): Position {
  return positionAt(Math.min(size ** 2 - 1, (row - 1) * size + column), size);
}

export function cellBefore([row, column]: Position, size: number): Position {
  return positionAt(Math.max(0, (row - 1) * size + column - 2), size);
}

/** What the editor can hold of some rows on a board of this kind, from the top left. */
export function fitted(rows: ReadonlyGrid, kind: Kind): Grid {
  const { tiles, hasEachOnce } = tileSetOf(kind);
  const unused = new Set(tiles);
  return emptyGrid(kind.size).map((cells, row) =>
    cells.map((_, column) => {
      const tile = rows[row]?.[column] ?? 0;
      return !hasEachOnce || unused.delete(tile) ? tile : 0;
    }),
  );
}
