import type { Grid, ReadonlyGrid } from '../board/grid.ts';
import { range } from '../board/range.ts';
import { type InputError, inputError, mismatch } from './inputError.ts';
import { quote } from './quote.ts';
import type { Rules } from './rules.ts';

export const SIZES: readonly number[] = range(3, 8);
export const USUAL_SIZE = 4;
const LONGEST_SEED = 1_000_000;
const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;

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

/**
 * A copy of the header with its known fields alone, or an error that names the fault. Every session's
 * header passes here, wherever it came from, so each can be exported and opened again.
 */
export function checkedHeader(rules: Rules, header: Omit<Header, 'game'>): Header {
  const { size, seed, target, board, startedAt, assisted } = header;
  if (startedAt !== undefined && !isDate(startedAt)) {
    throw mismatch('bad-header', '"startedAt" in ISO 8601, such as 2025-01-31T09:30:00Z', startedAt);
  }
  if (assisted !== undefined && typeof assisted !== 'boolean') {
    throw mismatch('bad-header', '"assisted" to be true or false', assisted);
  }
  if (board !== undefined) checkGrid(rules, board);
  checkSize(size);
  if (board && board.length !== size) {
    throw inputError('damaged', `expected a board of size ${size}, found one of size ${board.length}`);
  }
  if (seed !== undefined && typeof seed !== 'string') {
    throw mismatch('bad-header', 'the seed to be a string', seed);
  }
  if (seed && seed.length > LONGEST_SEED) {
    throw mismatch('too-complex', 'a seed of at most 1,000,000 characters', seed, { limit: LONGEST_SEED });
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

/** A database may hold any text as `startedAt`, from a restore that did not check it. The game opens without it. */
export function withoutBadDate(header: Header): Header {
  const { startedAt, ...rest } = header;
  return isDate(startedAt) ? header : rest;
}

function isDate(value: unknown): boolean {
  return typeof value === 'string' && ISO_DATE.test(value) && !Number.isNaN(Date.parse(value));
}

export function badTile(
  expected: string,
  grid: ReadonlyGrid,
  rowIndex: number,
  columnIndex: number,
): InputError {
  const [row, column] = [rowIndex + 1, columnIndex + 1];
  const found = grid[rowIndex]?.[columnIndex];
  return mismatch('bad-tile', `${expected} at row ${row}, column ${column}`, found, { row, column });
}

export function checkGrid(rules: Rules, grid: ReadonlyGrid): void {
  if (!Array.isArray(grid)) throw mismatch('not-square', 'a grid as a list of rows', grid);
  for (const [rowIndex, row] of grid.entries()) {
    if (!Array.isArray(row) || row.length !== grid.length) {
      const found = Array.isArray(row) ? row.length : quote(row);
      throw inputError(
        'not-square',
        `expected a square grid with ${grid.length} cells in row ${rowIndex + 1}, found ${found}`,
        { row: rowIndex + 1 },
      );
    }
    const columnIndex = row.findIndex((value) => !Number.isSafeInteger(value) || value < 0);
    if (columnIndex >= 0) {
      throw badTile('a tile or 0', grid, rowIndex, columnIndex);
    }
  }
  checkSize(grid.length);
  rules.checkTiles(grid);
}

export function checkSize(size: number): void {
  if (!SIZES.includes(size)) {
    throw mismatch('bad-size', `a size from ${SIZES[0]} to ${SIZES.at(-1)}`, size);
  }
}
