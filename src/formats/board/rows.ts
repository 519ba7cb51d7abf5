import { isPowerOfTwo, numberIn, packedDigits } from './cells.ts';
import { holdsTiles, type Line, linesOf, looksLikeRow } from './lines.ts';

export interface Row {
  readonly line: number;
  /** The whole line, with its spaces. */
  readonly text: string;
  readonly cells: readonly string[];
}

const GOAL = /goal|target/i;
/** Labels that may stand before a board's first row, or before each. */
const ROW_LABEL = /start|initial|scramble|board|grid|state|puzzle|position|row|goal|target|[=[({]\s*$/i;
/** Titles that are made of tiles and gaps. */
const TITLE = /^\W*(2048|(\d) [x×] \2)\W*$/i;

/** The rows of the board in a text, and those of a goal that stands beside it. */
export function findRows(text: string): { start: Row[]; goal: Row[] } {
  const lines = linesOf(text).filter(({ label, rows }) => label || rows.length > 0);
  const goal = goalIn(lines);
  const others = lines.filter((line) => !goal.includes(line));
  if (others.length === 0) return { start: boardIn(lines), goal: [] };
  return { start: boardIn(others), goal: boardIn(goal) };
}

/** A goal's heading, and as many lines as its board takes. */
function goalIn(lines: readonly Line[]): Line[] {
  const isHeading = ({ text }: Line): boolean => /^\W*([a-z]+[ _]){0,2}[a-z]+\W*$/i.test(text);
  const from = lines.findIndex((line) =>
    isHeading(line) ? GOAL.test(line.text) : GOAL.test(line.label) && isTiles(line),
  );
  if (from < 0) return [];
  const goal = lines.slice(from, from + 1);
  for (const line of lines.slice(from + 1)) {
    const rows = goal.filter(isTiles).flatMap((each) => each.rows);
    const width = rows[0]?.filter(Boolean).length ?? 1;
    if (rows.length >= width || width > 8 || line.label || (/[\p{L}\d]/u.test(line.text) && !isTiles(line)))
      break;
    goal.push(line);
  }
  return goal.some(isTiles) ? goal : [];
}

function isTiles(line: Line): boolean {
  return holdsTiles(line) || looksLikeRow(line) || isPacked(line);
}

function isPacked({ rows }: Line): boolean {
  return packedDigits(rows.flat()) !== undefined;
}

/** Lines that hold tiles always count. Those that might, count where the board lacks rows without them. */
function boardIn(lines: readonly Line[]): Row[] {
  const scrambles = lines.filter(
    (line) => /scramble/i.test(line.label) && (holdsTiles(line) || isPacked(line)),
  );
  // Around a scramble, all but another board is chat.
  if (scrambles.length > 0)
    return lines
      .filter((line) => scrambles.includes(line) || (!line.label && holdsTiles(line) && looksLikeRow(line)))
      .flatMap(rowsOf);
  const sure = lines.filter(holdsTiles);
  const [first] = sure;
  if (!first) {
    const digits = lines.filter(({ rows }) => /^\S{3}$/.test(rows.join()));
    const packed = packedDigits(digits.flatMap(({ rows }) => rows.flat())) ? digits : lines.filter(isPacked);
    return (packed.length > 0 ? packed : lines.filter(looksLikeRow)).flatMap(rowsOf);
  }
  // Where no gap is written, blanks may have been left out, and a lone tile above is a row too.
  const hasGap = sure.some(({ rows }) => rows.flat().some((cell) => (numberIn(cell) ?? 2) < 2));
  const above = lines.findLast((line) => line.line < first.line && hasText(line));
  const taken = lines.filter((line) =>
    hasText(line)
      ? sure.includes(line) || ((line.line > first.line || !hasGap) && isBareTiles(line))
      : line.line > (above?.line ?? 0),
  );
  const rows = withoutMargins(taken.flatMap(rowsOf));
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (rows.length >= width || width > 8) return rows;
  const misfit = (line: Line): number => Math.abs(line.rows.flat().length - width);
  const added = lines
    .filter((line) => !taken.includes(line) && (looksLikeRow(line) || isBareTiles(line)))
    .sort((one, other) => misfit(one) - misfit(other) || other.line - one.line)
    .slice(0, width - rows.length);
  return withoutMargins(lines.filter((line) => taken.includes(line) || added.includes(line)).flatMap(rowsOf));
}

function hasText({ label, rows }: Line): boolean {
  return label !== '' || rows.flat().some(Boolean);
}

function isBareTiles({ text, label, rows }: Line): boolean {
  const values = rows.flat().map(numberIn);
  const isTile = (value = 1): boolean => isPowerOfTwo(value);
  return (
    !label &&
    !TITLE.test(text) &&
    values.some((value) => isTile(value)) &&
    values.every((value) => value === 0 || isTile(value))
  );
}

/** A label that does not name a board stays as a cell, so that a score is never taken for a row. */
function rowsOf(source: Line): Row[] {
  const { line, text, label, rows } = source;
  const isNamed = !label || ROW_LABEL.test(label) || holdsTiles(source) || isPacked(source);
  return rows.map((cells) => ({ line, text, cells: isNamed ? cells : [label, ...cells] }));
}

/** Drops the blank cells around a board, where they cannot be part of it. */
function withoutMargins(rows: Row[]): Row[] {
  const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
  const startOf = ({ cells }: Row): number => cells.findIndex(Boolean);
  const endOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
  const cropped = (row: Row, start: number, end: number): Row => ({
    ...row,
    cells: row.cells.slice(start, end),
  });
  const filled = rows.filter(isFilled);
  const cells = filled.flatMap((row) => row.cells);
  if (filled.length === 1 && endOf(filled[0] as Row) > 8) return filled;
  if (cells.some((cell) => cell && numberIn(cell) === 0)) {
    const trimmed = filled.map((row) => cropped(row, startOf(row), endOf(row)));
    if (trimmed.every((row) => row.cells.length === trimmed.length)) return trimmed;
  }
  // A 1 marks a Fifteen, which has no empty row or column.
  if (cells.includes('1')) {
    const [start, end] = [Math.min(...filled.map(startOf)), Math.max(...filled.map(endOf))];
    return filled.map((row) => cropped(row, start, end));
  }
  // Here blank cells are the board's empty ones. Spare rows can go only when tiles mark the opposite edge.
  const width = filled[0]?.cells.length ?? 0;
  if (rows[0] === filled[0] && !rows.slice(width).some(isFilled)) return rows.slice(0, width);
  if (rows.at(-1) === filled.at(-1) && !rows.slice(0, -width).some(isFilled)) return rows.slice(-width);
  return rows;
}
