import { type Grid, toRows } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import type { Position } from '../../engine/events.ts';
import { SIZES } from '../../engine/header.ts';
import { type ErrorCode, type InputError, isInputError } from '../../engine/inputError.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { readBoard } from './boardText.ts';
import { isPowerOfTwo, packedDigits } from './cells.ts';
import { MANY_CELLS } from './lines.ts';
import { findRows, type Row } from './rows.ts';
import { gridOf, valuesOf, withoutCounts } from './square.ts';

/** What could be read of a board, for the player to finish. */
export interface Draft {
  readonly game: string;
  /** Holds only tiles of that game and size, and 0 for what could not be read. */
  readonly grid: Grid;
  /** The cells to check. */
  readonly doubtful: readonly Position[];
}

interface Shape {
  /** A cell that could not be read is `undefined`. */
  readonly rows: readonly (readonly (number | undefined)[])[];
  readonly size: number;
  /** Whether a flat list has too few or too many cells, so that any of them may be out of place. */
  readonly isShifted?: boolean;
}

const NO_BOARD: readonly ErrorCode[] = ['empty', 'not-a-game', 'several-games'];
/** An address, a Tatham game ID or save, or a record with named fields such as a log. */
const OTHER_KIND = /^\s*\w+:\/\/\S*\s*$|^SAVEFILE:|"(format|command|type|position)"\s*:/i;

/** The likeliest board in a text that `readBoard` refuses, or `null` if it does not look like one board. */
export function readDraft(text: string): Draft | null {
  const fault = attempt(() => readBoard(text));
  if (OTHER_KIND.test(text) || (isInputError(fault) && NO_BOARD.includes(fault.code))) return null;
  // Closing a list that was cut short lets its rows be found. The last of them stays in doubt.
  const isCutShort = isInputError(fault) && fault.code === 'damaged';
  const { rows, size, isShifted } = shapeOf(findRows(isCutShort ? `${text.trimEnd()}?]` : text)[0]);
  const read = rows.flat().filter((value) => value !== undefined);
  const isBoard = SIZES.includes(size) && rows.length > 1 && read.length * 2 > rows.flat().length;
  if (!isBoard || read.length <= size) return null;
  const cells = range(0, size - 1).flatMap((row) => range(0, size - 1).map((column) => rows[row]?.[column]));
  const areExponents = isInputError(fault) && fault.facts.detail === 'exponents';
  const values = areExponents ? cells.map((exponent) => exponent && 2 ** exponent) : cells;
  const isFifteen = !areExponents && isLikelierFifteen(read, size);
  const isTile = (value = 0): boolean =>
    isFifteen ? value > 0 && value < size ** 2 : Number.isSafeInteger(value) && isPowerOfTwo(value);
  const isRepeated = (value?: number): boolean =>
    isFifteen && values.indexOf(value) !== values.lastIndexOf(value);
  const isDoubtful = (value: number | undefined, index: number): boolean =>
    isShifted ||
    rows[Math.floor(index / size)]?.length !== size ||
    isRepeated(value) ||
    !(value === 0 || isTile(value));
  const tiles = values.map((value = 0, index) =>
    isTile(value) && !(isFifteen && values.indexOf(value) < index) ? value : 0,
  );
  // Mostly other numbers are some other table.
  if (tiles.filter(Boolean).length * 2 < read.filter(Boolean).length) return null;
  return {
    game: (isFifteen ? rulesFifteen : rules2048).name,
    grid: toRows(tiles, size),
    doubtful: values.flatMap((value, index): Position[] =>
      isDoubtful(value, index) ? [[Math.floor(index / size) + 1, (index % size) + 1]] : [],
    ),
  };
}

/** The rows of values and the board's side. A flat list is cut into the nearest square. */
function shapeOf(typed: readonly Row[]): Shape {
  const grid = typed.length > 0 && attempt(() => gridOf(typed));
  if (Array.isArray(grid)) return { rows: grid, size: grid.length };
  const rows = valuesOf(typed);
  const flat = packedDigits(typed.flatMap(({ cells }) => cells)) ?? (rows.length === 1 ? rows.flat() : []);
  if (flat.length < MANY_CELLS) return { rows, size: sizeOf(rows.map((row) => row.length)) };
  const uncounted = attempt(() => withoutCounts<number | undefined>(flat));
  const list = isInputError(uncounted) ? flat : uncounted;
  const size = Math.round(Math.sqrt(list.length));
  const cut = range(0, size - 1).map((row) => list.slice(row * size, (row + 1) * size));
  return { rows: cut, size, isShifted: list.length !== size ** 2 };
}

/** As many columns as rows, unless no row has that many. Far more rows than columns are several boards. */
function sizeOf(widths: readonly number[]): number {
  if (widths.includes(widths.length)) return widths.length;
  return widths.length > Math.max(...widths) + 1 ? 0 : Math.max(widths.length, ...widths);
}

/** Whether more of the numbers fit Fifteen, which has each tile once, than 2048. */
function isLikelierFifteen(values: readonly number[], size: number): boolean {
  return (
    new Set(values.filter((value) => value > 0 && value < size ** 2)).size >
    values.filter(isPowerOfTwo).length
  );
}

function attempt<T>(step: () => T): T | InputError {
  try {
    return step();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}
