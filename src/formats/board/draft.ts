import { toRows } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { type Position, positionAt } from '../../engine/events.ts';
import { SIZES } from '../../engine/header.ts';
import type { Draft, InputError } from '../../engine/inputError.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { isPowerOfTwo } from './cells.ts';
import type { Row } from './rows.ts';
import { valuesOf } from './square.ts';

/** A cell that could not be read is `undefined`. */
type Values = readonly (number | undefined)[];

/** The likeliest board in rows that were refused, if they look like one. `grid` is the square that they spell, if any. */
export function draftOf(typed: readonly Row[], fault: InputError, grid?: Values[]): Draft | undefined {
  const [rows, size] = grid ? [grid, grid.length] : shapeOf(typed);
  const read = rows.flat().filter((value) => value !== undefined);
  if (!SIZES.includes(size) || rows.length < 2 || read.length <= size) return undefined;
  const cells = range(0, size - 1).flatMap((row) => range(0, size - 1).map((column) => rows[row]?.[column]));
  const areExponents = fault.facts.detail === 'exponents';
  const values = areExponents ? cells.map((exponent) => exponent && 2 ** exponent) : cells;
  const { game, tiles, hasEachOnce } = likelierTiles(values);
  // Mostly other numbers are some other table.
  if (tiles.filter(Boolean).length * 2 < read.filter(Boolean).length) return undefined;
  // In a flat list of the wrong length, any cell may be out of place.
  const isShifted = typed.length === 1 && rows.flat().length !== size ** 2;
  const doubtful = values.flatMap((value, index): Position[] => {
    const row = Math.floor(index / size);
    const isInPlace = !isShifted && rows[row]?.length === size;
    const isRepeated = hasEachOnce && values.indexOf(value) !== values.lastIndexOf(value);
    return isInPlace && !isRepeated && value === tiles[index] ? [] : [positionAt(index, size)];
  });
  return { game, grid: toRows(tiles, size), doubtful };
}

/** The game that keeps more of the values as tiles, and those tiles. */
function likelierTiles(values: Values): { game: string; tiles: number[]; hasEachOnce: boolean } {
  const numbers = values.map((value = 0) => (Number.isSafeInteger(value) ? value : 0));
  const fifteen = numbers.map((tile, at) =>
    tile < numbers.length && numbers.indexOf(tile) === at ? tile : 0,
  );
  const powers = numbers.map((tile) => (isPowerOfTwo(tile) ? tile : 0));
  const isFifteen = fifteen.filter(Boolean).length > powers.filter(Boolean).length;
  return isFifteen
    ? { game: rulesFifteen.name, tiles: fifteen, hasEachOnce: true }
    : { game: rules2048.name, tiles: powers, hasEachOnce: false };
}

/** The rows of values and the board's side, which only readable cells decide. */
function shapeOf(typed: readonly Row[]): [rows: Values[], size: number] {
  const rows = valuesOf(withoutListMarks(typed));
  const readable = rows.map((row) => row.filter((value) => value !== undefined));
  const widths = readable.map((row) => row.length).sort((one, other) => one - other);
  const width = widths[Math.floor(widths.length / 2)] ?? 0;
  if (rows.length === 1) {
    const side = Math.round(Math.sqrt(width));
    const list = (width === side ** 2 ? readable : rows).flat();
    const starts = range(0, side - 1).map((row) => row * side);
    return [starts.map((start, row) => list.slice(start, starts[row + 1])), side];
  }
  // Far more rows than columns are several boards, or none.
  const size = rows.length > (widths.at(-1) ?? 0) + 1 ? 0 : Math.max(rows.length, width);
  return [rows.map((row, index) => (row.length > size ? (readable[index] as Values) : row)), size];
}

/** In rows that are too wide, a column of bullets, of dashes or of row numbers holds no cells. */
function withoutListMarks(rows: readonly Row[]): readonly Row[] {
  if (rows.length < 3 || rows.some(({ cells }) => cells.length <= rows.length)) return rows;
  const isMarks = (column: number): boolean =>
    rows.every(({ cells }, row) =>
      ['-', '*', '•', `${row + 1}.`, `${row + 1}`].includes(cells[column] ?? ''),
    );
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, column) => !isMarks(column)) }));
}
