import { type Grid, toRows } from '../../board/grid.ts';
import { inputError } from '../../engine/inputError.ts';
import { isSolvable } from '../../games/fifteen/parity.ts';
import { at, placed } from '../checks/fault.ts';
import { HEX_BOARD, isBoardLine } from './printed.ts';

const LIST = /^[\s"]*(?:(?:\d+|[._-])[\s,;"]+){8,}(?:\d+|[._-])[\s,;"]*$/;
const KORF_CELLS = 16;

/** The board that stands in one line, in hex or as a flat list; `null` if there are rows instead. */
export function gridFromLine(lines: readonly string[]): Grid | null {
  const boards = lines.filter((line) => isBoardLine(line) || LIST.test(line));
  const [first, second] = boards;
  if (!first || !boards.every((line) => HEX_BOARD.test(line) || LIST.test(line))) return null;
  const place = { line: lines.indexOf(first) + 1 };
  if (boards.length === numbersOf(first).length && !HEX_BOARD.test(first)) return null;
  if (second)
    throw placed(place, inputError('several-games', `expected one board, found ${boards.length} boards`));
  const digits = HEX_BOARD.exec(first)?.[1];
  return digits ? gridFromHex(digits) : at(place, () => gridFromList(numbersOf(first)));
}

function numbersOf(line: string): number[] {
  return (line.match(/\d+|[._-]/g) ?? []).map((cell) => Number(cell) || 0);
}

/** Each digit once is a Fifteen. Any other digits are the exponents of a 2048. */
function gridFromHex(digits: string): Grid {
  const values = [...digits].map((digit) => Number.parseInt(digit, 16));
  return toRows(isPermutation(values) ? values : values.map((exponent) => exponent && 2 ** exponent), 4);
}

function gridFromList(numbers: readonly number[]): Grid {
  const cells = withoutCounts(numbers);
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size)) {
    throw inputError('not-square', `expected a square board, found a list of ${cells.length} cells`);
  }
  const grid = toRows(cells, size);
  // On an even size the two goals have opposite parity, so one of them can always be reached.
  if (size % 2 === 0 && isPermutation(cells) && !isSolvable(grid)) {
    const found = "one that is unsolvable unless its goal has the gap first, as Korf's do";
    const advice = `for that goal, reverse the list and write ${cells.length} − t for each tile t`;
    throw inputError('gap-first', `expected a solvable position, found ${found}; ${advice}`);
  }
  return grid;
}

/** Files of Korf's boards may put a board's number before it, and its solution's length after it. */
function withoutCounts(numbers: readonly number[]): readonly number[] {
  if (numbers.length !== KORF_CELLS + 1 && numbers.length !== KORF_CELLS + 2) return numbers;
  const starts = numbers.length === KORF_CELLS + 1 ? [0, 1] : [1];
  const [cells, other] = starts
    .map((start) => numbers.slice(start, start + KORF_CELLS))
    .filter(isPermutation);
  if (other) {
    throw inputError(
      'two-readings',
      'expected 16 numbers, found 17, of which the first or the last is no tile',
    );
  }
  return cells ?? numbers;
}

function isPermutation(values: readonly number[]): boolean {
  return new Set(values).size === values.length && Math.max(...values) === values.length - 1;
}
