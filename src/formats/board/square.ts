import { type Grid, toRows } from '../../board/grid.ts';
import { inputError, mismatch } from '../../engine/inputError.ts';
import { isSolvable } from '../../games/fifteen/parity.ts';
import { at, placed } from '../checks/fault.ts';
import { isPermutation, isWholeBoard, numberIn, STAND_IN, unpacked } from './cells.ts';
import type { Row } from './rows.ts';

/** The square grid that some rows spell, or the reason why they spell none for certain. */
export function gridOf(rows: readonly Row[]): Grid {
  const cells = rows.flatMap((row) => row.cells);
  const packed = unpacked(cells);
  if (packed) return toRows(packed, Math.sqrt(packed.length));
  const whole = rows.find((row) => isWholeBoard(row.cells));
  const grid = valuesOf(rows).map((values, row) =>
    values.map((value, index) => value ?? refuse(rows[row] as Row, index + 1)),
  );
  const isList = whole && rows.length === 1;
  const square = isList ? at({ line: whole.line }, () => fromList(grid.flat(), cells)) : squared(grid, rows);
  // Some programs number the gap as the last tile.
  const count = square.length ** 2;
  return isPermutation(square.flat(), 1) ? square.map((row) => row.map((tile) => tile % count)) : square;
}

/** A stand-in is a gap only where the board writes its gaps in no other way. */
export function valuesOf(rows: readonly Row[]): (number | undefined)[][] {
  const gaps = rows.flatMap(({ cells }) => cells).filter((cell) => cell && numberIn(cell) === 0);
  const isMixed = new Set(gaps.map((gap) => gap.toLowerCase())).size > 1;
  return rows.map(({ cells }) =>
    cells.map((cell) => (isMixed && STAND_IN.test(cell) ? undefined : numberIn(cell))),
  );
}

function refuse({ line, cells }: Row, column: number): never {
  const expected = `a tile or an empty cell in column ${column}`;
  throw placed({ line }, mismatch('bad-tile', expected, cells[column - 1], { column }));
}

function fromList(numbers: number[], cells: readonly string[]): Grid {
  // A blank cell is a spare separator at the end, or where gaps are written.
  const hasGap = cells.some((cell, index) => cell && numbers[index] === 0);
  const values = withoutCounts(numbers.filter((_, at) => cells[at] || (!hasGap && at < cells.length - 1)));
  const size = Math.sqrt(values.length);
  if (size % 1 > 0)
    throw inputError('not-square', `expected a square board, found a list of ${values.length} cells`);
  const grid = toRows(values, size);
  // On an even size the two goals have opposite parity, so one of them can always be reached.
  if (size % 2 === 0 && isPermutation(values) && !isSolvable(grid)) {
    const found = "one that is unsolvable unless its goal has the gap first, as Korf's do";
    const advice = `for that goal, reverse the list and write ${values.length} − t for each tile t`;
    throw inputError('gap-first', `expected a solvable position, found ${found}; ${advice}`);
  }
  return grid;
}

/** Files of Korf's boards may put a board's number before its 16 cells, and its solution's length after them. */
function withoutCounts(numbers: number[]): number[] {
  const starts = { 17: [0, 1], 18: [1] }[numbers.length] ?? [];
  const [cells, other] = starts.map((at) => numbers.slice(at, at + 16)).filter((run) => isPermutation(run));
  const message = 'expected 16 numbers, found 17, of which the first or the last is no tile';
  if (other) throw inputError('two-readings', message);
  return cells ?? numbers;
}

function squared(grid: Grid, rows: readonly Row[]): Grid {
  const size = grid.length;
  const width = grid.some((row) => row.length === size)
    ? size
    : Math.max(...new Set(grid.map((row) => row.length)));
  const odd = grid.findIndex((row) => row.length !== width);
  if (odd < 0 && width === size) return grid;
  if (odd < 0) {
    const message = `expected a square board, found ${size} ${size === 1 ? 'row' : 'rows'} of ${width} cells`;
    throw placed({ line: rows.at(-1)?.line }, inputError('not-square', message));
  }
  const { line, cells } = rows[odd] as Row;
  const detail = cells.length < width ? 'short-row' : 'long-row';
  const tiles = grid.flat();
  const lacksGapAlone = tiles.length === size ** 2 - 1 && isPermutation(tiles, 1);
  if (!lacksGapAlone || grid.some((row) => row.length > size)) {
    // With a line too many, the odd one need not be a row of the board at all.
    const facts = { row: odd + 1, ...(width >= size && ({ detail } as const)) };
    const message = `expected ${width} cells in row ${odd + 1}, found ${cells.length}`;
    throw placed({ line }, inputError('not-square', message, facts));
  }
  const column = blankColumn(rows, odd);
  const message = `expected ${size} cells, found a row whose gap could be in several places; write it as 0`;
  if (column < 0) throw placed({ line }, inputError('two-readings', message, { row: odd + 1, detail }));
  tiles.splice(odd * size + column, 0, 0);
  return toRows(tiles, size);
}

/** Where right-aligned columns, such as Tatham's, show the gap as spaces; −1 if that is not certain. */
function blankColumn(rows: readonly Row[], short: number): number {
  const ends = rows.map(({ text }) => [...text.matchAll(/\d(?!\d)/g)].map(({ index }) => index));
  // A paste may have lost the spaces before the first row, so that one does not mark the columns.
  const [columns = [], ...others] = ends.filter((_, index) => index > 0 && index !== short);
  const blanks = columns.filter((end) => !ends[short]?.includes(end));
  if (blanks.length !== 1 || others.some((each) => `${each}` !== `${columns}`)) return -1;
  // A row that seems to end early may have lost its leading spaces, unless some are left to show otherwise.
  const witnesses = rows.slice(0, short === 0 ? 1 : undefined);
  const keepsSpaces = witnesses.some(({ text }) => text.startsWith(' ')) || rows[short]?.text.endsWith('  ');
  return keepsSpaces || blanks[0] !== columns.at(-1) ? columns.indexOf(blanks[0] as number) : -1;
}
