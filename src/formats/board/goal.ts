import { isWholeBoard, numberIn, unpacked } from './cells.ts';
import type { Line } from './lines.ts';

const GOAL = /goal|target|(final|end) (state|config)/i;
const START = /start|initial/i;

/** The lines of a Fifteen's goal: one that is named so, or else a solved one. A board by itself is no goal. */
export function goalIn(lines: readonly Line[]): Line[] {
  const named = lines.map((_, index) => namedAt(lines, index)).find((board) => valuesIn(board).includes(1));
  const goal = named ?? lines.map((_, index) => boardAt(lines, index)).find(isSolved) ?? [];
  const others = lines.filter((line) => !goal.includes(line));
  // Even a start that cannot be read keeps a labelled goal from opening in its place.
  const mayNameStart = ({ label, text }: Line): boolean => START.test(text) || (!!label && !GOAL.test(label));
  const isLabelled = named || goal[0]?.label;
  return others.some(holdsBoard) || (isLabelled && others.some(mayNameStart)) ? goal : [];
}

/** The board after a label or below a heading that names a goal. */
function namedAt(lines: readonly Line[], index: number): Line[] {
  const { label, text, typed } = lines[index] as Line;
  const isHeading = label ? typed.length === 0 : typed.length < 3;
  return GOAL.test(label || text) ? boardAt(lines, isHeading ? index + 1 : index) : [];
}

/** The board that begins on a line: that line alone, or as many lines as it has cells. */
function boardAt(lines: readonly Line[], index: number): Line[] {
  const first = lines[index];
  if (!first || !holdsBoard(first)) return [];
  const height = isWholeBoard(first.typed) ? 1 : first.typed.length;
  return lines.slice(index, index + height).filter(holdsBoard);
}

function holdsBoard({ isRow, typed }: Line): boolean {
  return isRow || !!unpacked(typed);
}

function valuesIn(board: readonly Line[]): (number | undefined)[] {
  return board.flatMap(({ typed }) => unpacked(typed) ?? typed.map(numberIn));
}

function isSolved(board: readonly Line[]): boolean {
  const values = valuesIn(board);
  const isSquare = values.length > 8 && Number.isInteger(Math.sqrt(values.length));
  return isSquare && values.every((value, index) => (value === 0 ? values.length : value) === index + 1);
}
