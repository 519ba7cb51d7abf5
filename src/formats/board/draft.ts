import { type Grid, toRows } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { type Position, positionAt } from '../../engine/events.ts';
import { SIZES } from '../../engine/header.ts';
import { type ErrorCode, type InputError, isInputError } from '../../engine/inputError.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { readBoard } from './boardText.ts';
import { isPowerOfTwo } from './cells.ts';
import { findRows, type Row } from './rows.ts';
import { gridOf, valuesOf } from './square.ts';

/** What could be read of a board, for the player to finish. */
export interface Draft {
  readonly game: string;
  /** Holds only tiles of that game and size, and 0 for what could not be read. */
  readonly grid: Grid;
  /** The cells to check. */
  readonly doubtful: readonly Position[];
}

/** A cell that could not be read is `undefined`. */
type Values = readonly (number | undefined)[];

const NO_BOARD: readonly ErrorCode[] = ['empty', 'not-a-game', 'several-games'];
/** An address, a Tatham game ID or save, or a record with named fields such as a log. */
const OTHER_KIND = /^\s*\w+:\/\/\S*\s*$|^SAVEFILE:|"(format|command|type|position)"\s*:/i;

/** The likeliest board in a text that `readBoard` refuses, or `null` if it does not look like one board. */
export function readDraft(text: string): Draft | null {
  const fault = attempt(() => readBoard(text));
  if (OTHER_KIND.test(text) || (isInputError(fault) && NO_BOARD.includes(fault.code))) return null;
  // Closing a list that was cut short lets its rows be found. The last of them stays in doubt.
  const isCutShort = isInputError(fault) && fault.code === 'damaged';
  const [typed] = findRows(isCutShort ? `${text.trimEnd()}?]` : text);
  const [rows, size] = shapeOf(typed);
  const read = rows.flat().filter((value) => value !== undefined);
  if (!SIZES.includes(size) || rows.length < 2 || read.length <= size) return null;
  const cells = range(0, size - 1).flatMap((row) => range(0, size - 1).map((column) => rows[row]?.[column]));
  const areExponents = isInputError(fault) && fault.facts.detail === 'exponents';
  const values = areExponents ? cells.map((exponent) => exponent && 2 ** exponent) : cells;
  const { game, tiles, hasEachOnce } = likelierTiles(values);
  // Mostly other numbers are some other table.
  if (tiles.filter(Boolean).length * 2 < read.filter(Boolean).length) return null;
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
  const grid = typed.length > 0 && attempt(() => gridOf(typed));
  if (Array.isArray(grid)) return [grid, grid.length];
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
  // Beside a square that writes its gaps, shorter lines are strays.
  const full = readable.filter((row) => row.length >= width);
  if (full.length === width && full.flat().includes(0)) return [full, width];
  // Far more rows than columns are several boards, or none.
  const size = rows.length > Math.max(...widths) + 1 ? 0 : Math.max(rows.length, width);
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

function attempt<T>(step: () => T): T | InputError {
  try {
    return step();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}
