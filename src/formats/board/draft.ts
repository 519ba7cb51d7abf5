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

/** A cell that could not be read is `undefined`. */
type Values = readonly (number | undefined)[];

const NO_BOARD: readonly ErrorCode[] = ['empty', 'not-a-game', 'several-games'];
/** An address, a Tatham game ID or save, or a record with named fields such as a log. */
const OTHER_KIND = /^\s*\w+:\/\/\S*\s*$|^SAVEFILE:|"(format|command|type|position)"\s*:/i;

/** The likeliest board in a text that `readBoard` refuses, or `null` if it does not look like one board. */
export function readDraft(text: string): Draft | null {
  const fault = attempt(() => readBoard(text));
  if (OTHER_KIND.test(text) || (isInputError(fault) && NO_BOARD.includes(fault.code))) return null;
  const rows = shapeOf(findRows(text).start);
  const size = sizeOf(rows);
  const read = rows.flat().filter((value) => value !== undefined);
  const isBoard = SIZES.includes(size) && rows.length > 1 && read.length * 2 > rows.flat().length;
  if (!isBoard || read.length < size + 1) return null;
  const cells = range(0, size - 1).flatMap((row) => range(0, size - 1).map((column) => rows[row]?.[column]));
  const areExponents = isInputError(fault) && fault.facts.detail === 'exponents';
  const values = areExponents ? cells.map((exponent) => exponent && 2 ** exponent) : cells;
  const isFifteen = !areExponents && isLikelierFifteen(read, size);
  const isTile = (value = 0): boolean =>
    isFifteen ? value > 0 && value < size ** 2 : Number.isSafeInteger(value) && isPowerOfTwo(value);
  const isRepeated = (value?: number): boolean =>
    isFifteen && values.indexOf(value) !== values.lastIndexOf(value);
  const isDoubtful = (value: number | undefined, index: number): boolean =>
    rows[Math.floor(index / size)]?.length !== size || isRepeated(value) || !(value === 0 || isTile(value));
  const tiles = values.map((value = 0, index) =>
    isTile(value) && !(isFifteen && values.indexOf(value) < index) ? value : 0,
  );
  return {
    game: (isFifteen ? rulesFifteen : rules2048).name,
    grid: toRows(tiles, size),
    doubtful: values.flatMap((value, index): Position[] =>
      isDoubtful(value, index) ? [[Math.floor(index / size) + 1, (index % size) + 1]] : [],
    ),
  };
}

/** The rows of values. A flat list is cut into the nearest square. */
function shapeOf(rows: readonly Row[]): readonly Values[] {
  const grid = rows.length > 0 && attempt(() => gridOf(rows));
  if (Array.isArray(grid)) return grid;
  const values = valuesOf(rows);
  const flat = packedDigits(rows.flatMap(({ cells }) => cells)) ?? (rows.length === 1 ? values.flat() : []);
  if (flat.length < MANY_CELLS) return values;
  const uncounted = attempt(() => withoutCounts<number | undefined>(flat));
  const list = isInputError(uncounted) ? flat : uncounted;
  const size = Math.round(Math.sqrt(list.length));
  // A cell too few or too many may be anywhere, so no row is left looking whole.
  const mark = list.length === size ** 2 ? [] : [undefined];
  return range(0, size - 1).map((row) => [
    ...range(0, size - 1).map((column) => list[row * size + column]),
    ...mark,
  ]);
}

/** As many columns as rows, unless no row has that many. Far more rows than columns are several boards. */
function sizeOf(rows: readonly Values[]): number {
  const widths = rows.map((row) => row.length);
  const widest = Math.max(...widths);
  if (
    widths.includes(rows.length) ||
    widths.every((width) => width === rows.length + 1 && rows[0]?.at(-1) === undefined)
  )
    return rows.length;
  return rows.length > widest + 1 ? 0 : Math.max(rows.length, widest);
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
