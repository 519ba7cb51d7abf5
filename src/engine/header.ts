import type { Grid, ReadonlyGrid } from '../board/grid.ts';
import { range } from '../board/range.ts';
import { quote } from './quote.ts';
import type { Rules } from './rules.ts';

export const SIZES: readonly number[] = range(3, 8);
export const USUAL_SIZE = 4;

/** What a game is, apart from its turns. */
export interface Header {
  readonly game: string;
  readonly size: number;
  readonly seed?: string;
  readonly target?: number;
  /** The grid before the first turn. */
  readonly board?: Grid;
  /** ISO 8601. */
  readonly startedAt?: string;
  readonly assisted?: boolean;
}

/** A copy of the header with its known fields alone, or a `RangeError` that names the fault. */
export function checkedHeader(rules: Rules, header: Omit<Header, 'game'>): Header {
  const { size, seed, target, board, startedAt, assisted } = header;
  if (board !== undefined) checkGrid(rules, board);
  checkSize(size);
  if (board && board.length !== size) {
    throw new RangeError(`expected a board of size ${size}, found one of size ${board.length}`);
  }
  if (seed !== undefined && typeof seed !== 'string') {
    throw new RangeError(`expected the seed to be a string, found ${quote(seed)}`);
  }
  if (target !== undefined) rules.target?.check(target);
  return {
    game: rules.name,
    size,
    ...(seed !== undefined && { seed }),
    ...(target !== undefined && rules.target && { target }),
    ...(board && { board: board.map((row) => [...row]) }),
    ...(startedAt !== undefined && { startedAt }),
    ...(assisted !== undefined && { assisted }),
  };
}

export function checkGrid(rules: Rules, grid: ReadonlyGrid): void {
  if (!Array.isArray(grid)) throw new RangeError(`expected a grid as a list of rows, found ${quote(grid)}`);
  for (const [rowIndex, row] of grid.entries()) {
    if (!Array.isArray(row) || row.length !== grid.length) {
      const found = Array.isArray(row) ? row.length : quote(row);
      throw new RangeError(
        `expected a square grid with ${grid.length} cells in row ${rowIndex + 1}, found ${found}`,
      );
    }
    const columnIndex = row.findIndex((value) => !Number.isSafeInteger(value) || value < 0);
    if (columnIndex >= 0) {
      throw new RangeError(
        `expected a tile or 0 at row ${rowIndex + 1}, column ${columnIndex + 1}, found ${quote(row[columnIndex])}`,
      );
    }
  }
  checkSize(grid.length);
  rules.checkTiles(grid);
}

function checkSize(size: number): void {
  if (!SIZES.includes(size)) {
    throw new RangeError(`expected a size from ${SIZES[0]} to ${SIZES.at(-1)}, found ${quote(size)}`);
  }
}
