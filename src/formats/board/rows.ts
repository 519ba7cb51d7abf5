import { countReadable, isTile, numberIn, packedDigits } from './cells.ts';
import { holdsTiles, type Line, linesOf, WORD } from './lines.ts';

export interface Row extends Pick<Line, 'line' | 'text'> {
  readonly cells: readonly string[];
}

/** Labels that may stand before a board's first row, or before each. */
const ROW_LABEL = /^$|start|initial|scramble|board|grid|state|puzzle|position|row|goal|target|[=[({]\s*$/i;
/** Titles that are made of tiles and gaps: a game's name, a size or a date. */
const TITLE = /^\W*(2048|15|(\d) [x×] \2|\d+\/\d+\/\d+)\W*$/i;

/** The rows of the board in a text, and those of a Fifteen's goal that stands beside it. */
export function findRows(text: string): [start: Row[], goal: Row[]] {
  const lines = linesOf(text).filter(({ label, rows }) => label || rows.length > 0);
  const goal = new Set(goalIn(lines));
  const others = lines.filter((line) => !goal.has(line));
  return others.length > 0 ? [rowsIn(withoutChat(others)), rowsIn([...goal])] : [rowsIn(lines), []];
}

/** A goal runs from its name to the next words. In any language, a solved board among labels is one too. */
function goalIn(lines: readonly Line[]): Line[] {
  const isTiles = (line: Line): boolean => isWhole(line) || looksLikeRow(line);
  const isName = (line: Line): boolean =>
    line.label ? !line.typed[0] || isTiles(line) : line.typed.length < 3 && !/\d/.test(line.text);
  const from = lines.findIndex((line) => /goal|target/i.test(line.label || line.text) && isName(line));
  const isPast = (line: Line, index: number): boolean =>
    isWhole(lines[index - 1]) || !!line.label || (WORD.test(line.text) && !isTiles(line));
  const end = [...lines.map((line, index) => index > from && isPast(line, index)), true].indexOf(true);
  const goal = from < 0 ? lines.filter((line) => holdsTiles(line) || isWhole(line)) : lines.slice(from, end);
  const values = goal.flatMap(({ typed }) => packedDigits(typed) ?? typed.map(numberIn));
  const isSolved = values.every((value, index) => value === (index + 1) % values.length);
  const labelled = lines.filter(({ label }) => label);
  const name = labelled.findLast((line) => !line.typed[0] || isWhole(line))?.label;
  const isEnd = isSolved && labelled.length > 1 && name && !/start|scramble|^board/i.test(name);
  return values.includes(1) && (from >= 0 || isEnd) ? goal : [];
}

/** Beside a whole board, a line too short for a row is chat. Beside a scramble, so are other labels. */
function withoutChat(lines: Line[]): Line[] {
  const scrambles = lines.filter((line) => /scramble/i.test(line.label) && isWhole(line));
  if (scrambles.length === 0 && !lines.some((line) => isWhole(line) && holdsTiles(line))) return lines;
  return lines.filter((line) =>
    line.label ? !scrambles[0] || scrambles.includes(line) : line.typed.length > 2,
  );
}

/** Lines that hold tiles always count. Those that might, count where the board lacks rows without them. */
function rowsIn(lines: readonly Line[]): Row[] {
  const sure = lines.filter(holdsTiles);
  const first = sure[0]?.line;
  if (!first) {
    if (packedDigits(lines.flatMap(({ typed }) => typed))) return rowsOf(lines);
    const [likely, packed] = [lines.filter(looksLikeRow), lines.filter(isWhole)];
    return rowsOf(packed.length > 0 && likely.length < 3 ? packed : likely);
  }
  const hasGap = sure.some(({ rows }) => rows.flat().some((cell) => (numberIn(cell) ?? 2) < 2));
  const title = lines.findLast(({ line, label, typed }) => line < first && (label || typed[0]))?.line ?? 0;
  const isRowToo = ({ line, text, label, typed }: Line): boolean => {
    if (label || TITLE.test(text)) return false;
    // Where no gap is written, blanks may have been left out: a wider line is a row, and so is a lone tile.
    if (!hasGap && typed.filter((cell) => /^\d/.test(cell)).length > Math.max(sure.length, 3)) return true;
    if (typed.length === 0) return line > title;
    if (countReadable(typed) < typed.length)
      return line > first && /^\P{L}*\p{L}\P{L}*$/u.test(text) && /[\t,;]/.test(text);
    return typed.some(isTile) && (line > first || (!hasGap && Number(text) !== sure.length));
  };
  const taken = lines.filter((line) => holdsTiles(line) || isRowToo(line));
  const rows = rowsOf(taken);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const misfit = ({ text, label, typed }: Line): number =>
    Math.abs(countReadable(typed) - width) +
    Number(TITLE.test(text) || !ROW_LABEL.test(label) || !typed.some(isTile));
  const likely = lines.filter((line) => looksLikeRow(line) && !holdsTiles(line) && !isRowToo(line));
  const lacking = width > 8 ? 0 : Math.max(0, width - rows.length);
  const added = likely.sort((one, other) => misfit(one) - misfit(other)).slice(0, lacking);
  return rowsOf([...taken, ...added].sort((one, other) => one.line - other.line));
}

/** Whether a line holds a board by itself. */
function isWhole(line?: Line): boolean {
  return !!line && ((holdsTiles(line) && line.typed.length > 8) || !!packedDigits(line.typed));
}

function looksLikeRow({ rows, typed }: Line): boolean {
  return rows.some((cells) => cells.length > 2) && countReadable(typed) * 2 >= Math.max(typed.length, 1);
}

/** A label that does not name a board stays as a cell, so that a score is never taken for a row. */
function rowsOf(lines: readonly Line[]): Row[] {
  const rows = lines.flatMap((line) => {
    const front = ROW_LABEL.test(line.label) || holdsTiles(line) || isWhole(line) ? [] : [line.label];
    return line.rows.map((cells) => ({ ...line, cells: [...front, ...cells] }));
  });
  return withoutMargins(rows);
}

/** Drops the blank cells around a board, where they cannot be part of it. */
function withoutMargins(rows: Row[]): Row[] {
  const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
  const filled = rows.filter(isFilled);
  const all = filled.flatMap((row) => row.cells);
  const starts = filled.map(({ cells }) => cells.findIndex(Boolean));
  const ends = filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const trimmed = filled.map((row, at) => ({ ...row, cells: row.cells.slice(starts[at], ends[at]) }));
  const hasGap = all.some((cell) => cell && numberIn(cell) === 0);
  if (hasGap && trimmed.every(({ cells }) => cells.length === trimmed.length)) return trimmed;
  // A 1 marks a Fifteen, which has no empty row or column.
  const [start, end] = [Math.min(...starts), Math.max(...ends)];
  if (all.includes('1')) return filled.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
  // Here blank cells are the board's empty ones. Spare rows can go only when tiles mark the opposite edge.
  const width = filled[0]?.cells.length ?? 0;
  if (rows[0] === filled[0] && !rows.slice(width).some(isFilled)) return rows.slice(0, width);
  if (rows.at(-1) === filled.at(-1) && !rows.slice(0, -width).some(isFilled)) return rows.slice(-width);
  return rows;
}
