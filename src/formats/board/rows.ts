import { numberIn, unpacked } from './cells.ts';
import type { Line } from './lines.ts';

export interface Row extends Pick<Line, 'line' | 'text'> {
  /** The label of its line, or else a heading just above. */
  readonly name: string;
  readonly cells: readonly string[];
}

/** A 2048 in hex may as well be a title, so it counts only where no cells are parted. */
export function rowsIn(lines: readonly Line[]): Row[] {
  const isSpaced = lines.some(({ isRow, rows }) => isRow && rows.flat().length > 2);
  const isOnePacked = unpacked(lines.flatMap(({ typed }) => typed));
  const rows = lines.flatMap(({ line, text, label, rows, typed, isRow }, index) => {
    const packed = unpacked(typed);
    if (!isRow && !isOnePacked && !(packed && (!isSpaced || packed.includes(1)))) return [];
    const above = lines[index - 1];
    const heading = above && above.typed.length < (above.label ? 1 : 3) ? above.text : '';
    return (packed ? [typed] : rows).map((cells) => ({ line, text, name: label || heading, cells }));
  });
  return withoutMargins(rows);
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
  const wide = trimmed.filter(({ cells }) => cells.length > 2);
  const side = wide[0]?.cells.length ?? 0;
  if (writesGaps && wide.length % side === 0 && wide.every(({ cells }) => cells.length === side))
    return trimmed;
  // A 1 marks a Fifteen, which has no empty row or column.
  const [start, end] = [Math.min(...new Set(starts)), Math.max(...new Set(ends))];
  if (typed.includes('1')) return filled.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
  // Here blank cells are the board's empty ones. Spare rows can go only when tiles mark the opposite edge.
  const width = filled[0]?.cells.length ?? 0;
  if (rows[0] === filled[0] && !rows.slice(width).some(isFilled)) return rows.slice(0, width);
  if (rows.at(-1) === filled.at(-1) && !rows.slice(0, -width).some(isFilled)) return rows.slice(-width);
  return rows;
}
