import type { Grid } from '../../board/grid.ts';
import { inputError, mismatch } from '../../engine/inputError.ts';
import { at, placed } from '../checks/fault.ts';

/** Cells as they were typed; a spreadsheet's empty cell is ''. */
interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const EMPTY = /^(0+|[._\-–—·])$/;
const NUMBER = /^\d+(\.0+|(\.\d+)?e\+\d+)?$/i;
const GROUPED_NUMBER = /^\d{1,3}([,.'\s]\d{3})+$/;

/** A slash parts rows, except after a letter, as in "n/a" or "#DIV/0!". */
const ROW_END = /(?<!\p{L})\//u;

/** Reads rows of cells, as typed or as pasted from a spreadsheet, among any titles and remarks. */
export function gridFromTable(text: string): Grid {
  const lines = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((line, index) => rowsOf(line, index + 1));
  const first = lines.findIndex(isBoardLine);
  const title = (first < 0 ? lines : lines.slice(0, first)).flat();
  const above = title.filter(hasText).at(-1);
  if (first < 0) throw notABoard(title.find(looksLikeRow), text);
  // A spreadsheet's empty rows above the first tile belong to the board.
  const blankRows = title.filter((row) => row.line > (above?.line ?? 0));
  const rows = withoutMargins([
    ...blankRows,
    ...lines
      .slice(first)
      .filter((line) => !isRemark(line))
      .flat(),
  ]);
  // A first row with a slip of the finger must not pass for a title.
  if (above && looksLikeRow(above) && rows.length + 1 === rows[0]?.cells.length) valuesOf(above);
  const grid = rows.map(valuesOf);
  checkSquare(rows);
  return grid;
}

function rowsOf(text: string, line: number): Row[] {
  const rows = text.split(ROW_END).map((row) => ({ line, cells: cellsOf(row) }));
  return rows.filter(({ cells }) => cells.length > 1 || cells[0]);
}

function cellsOf(row: string): string[] {
  const unquoted = row.replace(/"([^"]*)"/g, (_, cell: string) => ungrouped(cell));
  const separator = ['\t', ';', ','].find((sign) => unquoted.includes(sign)) ?? ',';
  return unquoted.split(separator).flatMap((cell) => ungrouped(cell.trim()).split(/\s*[,;]\s*|\s+/));
}

/** "1,024" is one tile, since its parts could not be tiles themselves. */
function ungrouped(cell: string): string {
  const digits = cell.replace(/\D/g, '');
  return GROUPED_NUMBER.test(cell) && Number.isInteger(Math.log2(Number(digits))) ? digits : cell;
}

function isCell(cell: string): boolean {
  return cell === '' || EMPTY.test(cell) || NUMBER.test(cell);
}

function hasText({ cells }: Row): boolean {
  return cells.some((cell) => cell !== '');
}

function isBoardLine(rows: readonly Row[]): boolean {
  return rows.some((row) => hasText(row) && row.cells.length > 1 && row.cells.every(isCell));
}

/** Words below a board, or between two. */
function isRemark(rows: readonly Row[]): boolean {
  if (isBoardLine(rows) || !rows[0]?.cells[0]) return false;
  const words = rows[0].cells.join(' ');
  return /\p{L}:/u.test(words) || (/\p{L}{2}/u.test(words) && !rows.some(looksLikeRow));
}

function looksLikeRow({ cells }: Row): boolean {
  const typed = cells.filter(Boolean);
  return cells.length > 2 && typed.length > 0 && typed.filter(isCell).length * 2 >= typed.length;
}

function notABoard(nearest: Row | undefined, text: string): RangeError {
  if (nearest) valuesOf(nearest);
  if (text.trim() === '') return inputError('empty', 'expected a board, found empty text');
  const line = text.split(/\r\n?|\n/).findIndex((row) => row.trim() !== '') + 1;
  return placed({ line }, mismatch('not-a-game', 'a game or a board', text.trim()));
}

/** Drops the blank cells around a board, where they cannot be part of it. */
function withoutMargins(rows: readonly Row[]): readonly Row[] {
  const filled = rows.filter(hasText);
  const cells = filled.flatMap((row) => row.cells);
  if (cells.some((cell) => EMPTY.test(cell))) {
    const trimmed = filled.map((row) => cropped(row, row.cells.findIndex(Boolean), endOf(row)));
    if (trimmed.every((row) => row.cells.length === trimmed.length)) return trimmed;
  }
  // A 1 marks a Fifteen, which has no empty row or column.
  if (cells.includes('1')) {
    const start = Math.min(...filled.map((row) => row.cells.findIndex(Boolean)));
    const end = Math.max(...filled.map(endOf));
    return filled.map((row) => cropped(row, start, end));
  }
  // Here blank cells are the board's empty ones. Spare rows can go only when tiles mark the opposite edge.
  const width = filled[0]?.cells.length ?? 0;
  if (rows[0] === filled[0] && !rows.slice(width).some(hasText)) return rows.slice(0, width);
  if (rows.at(-1) === filled.at(-1) && !rows.slice(0, -width).some(hasText)) return rows.slice(-width);
  return rows;
}

function endOf({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

function cropped({ line, cells }: Row, start: number, end: number): Row {
  return { line, cells: cells.slice(start, end) };
}

function valuesOf({ line, cells }: Row): number[] {
  return cells.map((cell, index) =>
    at({ line }, () => {
      if (!isCell(cell))
        throw mismatch('bad-tile', `a tile or an empty cell in column ${index + 1}`, cell, {
          column: index + 1,
        });
      return NUMBER.test(cell) ? Number(cell) : 0;
    }),
  );
}

function checkSquare(rows: readonly Row[]): void {
  const widths = rows.map(({ cells }) => cells.length);
  const width = widths.includes(rows.length) ? rows.length : (widths[0] as number);
  const odd = widths.findIndex((each) => each !== width);
  if (odd >= 0) {
    throw inputError(
      'not-square',
      `line ${rows[odd]?.line}: expected ${width} cells in row ${odd + 1}, found ${widths[odd]}`,
      { line: rows[odd]?.line, row: odd + 1 },
    );
  }
  if (width !== rows.length) {
    const found = `${rows.length} ${rows.length === 1 ? 'row' : 'rows'} of ${width} cells`;
    const boards = rows.length / width;
    // An oblong Fifteen has one tile 1, however many rows it has.
    const ones = rows.filter(({ cells }) => cells.includes('1')).length;
    if (width > 2 && Number.isInteger(boards) && ones !== 1) {
      throw placed(
        { line: rows[width]?.line },
        inputError('several-games', `expected one square board, found ${boards} boards (${found})`),
      );
    }
    throw inputError('not-square', `line ${rows.at(-1)?.line}: expected a square board, found ${found}`, {
      line: rows.at(-1)?.line,
    });
  }
}
