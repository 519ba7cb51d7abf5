import { isWholeBoard, numberIn, unpacked } from './cells.ts';
import { goalIn } from './goal.ts';
import { type Line, linesOf } from './lines.ts';

export interface Row extends Pick<Line, 'line' | 'text'> {
  readonly cells: readonly string[];
}

/** The rows of the board in a text, and those of a Fifteen's goal that stands beside it. */
export function findRows(text: string): [start: Row[], goal: Row[]] {
  const lines = linesOf(text);
  const goal = goalIn(lines).filter((line) => !isScramble(line));
  return [rowsIn(withoutChat(lines.filter((line) => !goal.includes(line)))), rowsIn(goal)];
}

function isScramble({ label, typed }: Line): boolean {
  return /scramble/i.test(label) && isWholeBoard(typed);
}

/** Beside a scramble all else is chat, and beside a board with another label, a bare number or two. */
function withoutChat(lines: Line[]): Line[] {
  if (lines.some(isScramble)) return lines.filter(isScramble);
  const isLabelled = lines.some(({ label, typed }) => label && isWholeBoard(typed));
  return lines.filter(({ label, typed }) => !isLabelled || label || typed.length > 2);
}

/** Every row counts. Digits without separators may as well be a title, so they count only by themselves. */
function rowsIn(lines: readonly Line[]): Row[] {
  const spaced = lines.filter(({ isRow }) => isRow);
  const isOnePacked = unpacked(lines.flatMap(({ typed }) => typed));
  const packed = lines.filter(({ typed }) => isOnePacked || unpacked(typed));
  const taken = spaced.some(({ typed }) => typed.length > 0) ? spaced : packed;
  const rows = taken.flatMap(({ line, text, rows }) => rows.map((cells) => ({ line, text, cells })));
  const [first, ...others] = rows;
  const beginsWithSize = first?.cells.join() === `${others.length}`;
  return withoutMargins(beginsWithSize && others[0]?.cells.length === others.length ? others : rows);
}

/** Drops the blank cells around a board, where they cannot be part of it. */
function withoutMargins(rows: Row[]): Row[] {
  const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
  const filled = rows.filter(isFilled);
  const typed = filled.flatMap(({ cells }) => cells.filter(Boolean));
  const starts = filled.map(({ cells }) => cells.findIndex(Boolean));
  const ends = filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const trimmed = filled.map((row, at) => ({ ...row, cells: row.cells.slice(starts[at], ends[at]) }));
  const writesGaps = typed.some((cell) => numberIn(cell) === 0);
  if (writesGaps && trimmed.every(({ cells }) => cells.length === trimmed.length)) return trimmed;
  // A 1 marks a Fifteen, which has no empty row or column.
  const [start, end] = [Math.min(...starts), Math.max(...ends)];
  if (typed.includes('1')) return filled.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
  // Here blank cells are the board's empty ones. Spare rows can go only when tiles mark the opposite edge.
  const width = filled[0]?.cells.length ?? 0;
  if (rows[0] === filled[0] && !rows.slice(width).some(isFilled)) return rows.slice(0, width);
  if (rows.at(-1) === filled.at(-1) && !rows.slice(0, -width).some(isFilled)) return rows.slice(-width);
  return rows;
}
