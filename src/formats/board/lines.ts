import { withoutBox } from './box.ts';
import { cellsOf, isPowerOfTwo, numberIn, unpacked } from './cells.ts';

export interface Line {
  readonly line: number;
  readonly text: string;
  /** The words up to a colon or an equals sign. */
  readonly label: string;
  readonly rows: readonly (readonly string[])[];
  /** The cells of all its rows, but for the blank ones. */
  readonly typed: readonly string[];
  /** Whether it may hold a row. Any other line is a remark. */
  readonly isRow: boolean;
}

/** A chat's spoiler bars, bold type and code marks. */
const MARKUP = /\|\||\*\*|`/g;
const LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** Neither the equals sign of an address nor the colon of a time ends a label. */
export const LABEL = /^.*(=(?<![?&]\w+=)|(?<!\d):|:(?!\d))/;
/** A slash parts rows, except in a date or in a spreadsheet's "n/a" and "#DIV/0!". */
const ROW_END = /(?<!\bn|#div|\/\d\d?)\/(?!\d\d?\/)/i;
/** A number, even a mistyped one. */
const FIGURE = /^\d+(\.0*|\p{L}|\^\d+)?$/u;
/** Two letters, or such a thing as a date, a time, "4x4" or "h = 4". */
const WORD = /\p{L}{2}|\d[-:./x×]\d|=/u;
/** Titles that look like cells: the game's name as a heading, a size, and a score such as 14,200. */
const TITLES = [
  /^(#+ |[-=*]{2,} )?2048( [-=*]{2,})?$/,
  /^([3-8]) [x×] \1$/i,
  /^\d+( (?!128|256|512)\d{3})+$/,
];

/** The lines of a text, each cut into a label and rows of cells. Decoration is left out. */
export function linesOf(text: string): Line[] {
  const plain = text.normalize('NFKC').replace(/\r\n?/g, '\n').replace(LIST, unwrapped);
  const lines = withoutBox(plain.replace(/\p{Cf}/gu, '').split('\n')).map(lineOf);
  return lines.filter(({ label, rows }) => label || rows.length > 0);
}

/** A list that is wrapped at its commas is one row. Later lines keep their numbers. */
function unwrapped(list: string, inside: string): string {
  if (/[^\s,][ \t]*\n\s*[^\s,]/.test(inside)) return ` ${inside}`;
  return list.replaceAll('\n', ' ') + list.replace(/[^\n]/g, '');
}

function lineOf(text: string, index: number): Line {
  const front = LABEL.exec(text)?.[0] ?? '';
  const label = /\p{L}/u.test(front) && !rowsIn(front.slice(0, -1)).some(mayBeRow) ? front : '';
  const rows = rowsIn(label ? text.slice(label.length).replace(MARKUP, '').trim() : text);
  const typed = rows.flat().filter(Boolean);
  // A tile alone may be a row whose empty cells were left out, but "Best: 512" is none.
  const isLoneTile = typed.length === 1 && isPowerOfTwo(numberIn(typed.join())) && /^$|\brow/i.test(label);
  const isTitle = TITLES.some((title) => title.test(rows.flat().join(' ')));
  return {
    line: index + 1,
    text,
    label,
    rows,
    typed,
    isRow: !isTitle && (isLoneTile || rows.some(mayBeRow)),
  };
}

function rowsIn(text: string): string[][] {
  const rows = (listsIn(text) ?? [text]).flatMap((part) => part.split(ROW_END)).map(cellsOf);
  return rows.filter((cells) => cells.length > 2 || cells.some(Boolean));
}

/** The lists in brackets, if one of them is a row and nothing outside them is. "At (2, 3)" has none. */
function listsIn(text: string): string[] | undefined {
  const lists = [...text.matchAll(LIST)].map(([, inside = '']) => inside.replace(/,\s*$/, ''));
  const outside = text.replace(LIST, ' ').replaceAll(',', ' ');
  const isRow = (cells: string[]): boolean => mayBeRow(cells) && (cells.length > 2 || !WORD.test(outside));
  if (!lists.map(cellsOf).some(isRow) || mayBeRow(cellsOf(outside))) return undefined;
  return lists.filter((list) => !WORD.test(list) || mayBeRow(cellsOf(list)));
}

/** The one test that tells a row, even a mistyped one, from a remark. */
function mayBeRow(cells: readonly string[]): boolean {
  const typed = cells.filter(Boolean);
  const unread = typed.filter((cell) => numberIn(cell) === undefined);
  const figures = typed.filter((cell) => FIGURE.test(cell) || numberIn(cell)).length;
  const words = unread.filter((cell) => WORD.test(cell)).length;
  if (words > 0) return figures > 2 * words || hasTilesSideBySide(typed);
  if (unread.length === 0) return typed.length > 1 || cells.length > 2;
  return figures > 1 || (figures > 0 && cells.length > 2);
}

/** Only 2048's tiles count, since a Fifteen that has lost a row is refused in any case. */
function hasTilesSideBySide(typed: readonly string[]): boolean {
  const isTile = typed.map((cell) => isPowerOfTwo(numberIn(cell)) || /^[0._]$/.test(cell));
  return isTile.some((each, index) => each && isTile[index + 1]);
}

/** Whether something like a board, even a mistyped one, stands near the top of a text. */
export function hasBoard(text: string): boolean {
  const holdsCells = ({ isRow, typed }: Line): boolean => (isRow && typed.length > 1) || !!unpacked(typed);
  return /\[\s*\[/.test(text) || linesOf(text.slice(0, 20_000)).some(holdsCells);
}
