import { cellsOf, isCellLike, packedDigits, STAND_IN } from './cells.ts';

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  /** The words before a colon or a bracket. */
  readonly label: string;
  readonly rows: readonly (readonly string[])[];
}

/** A chat's spoiler bars, bold type and code marks. */
export const MARKUP = /\|\||\*\*|`/g;
const BAR = /[|│┃║]/;
const RULE = /^[\s+\-_=:|─-╿]*$/;
/** A row of empty cells has no such run, though a row of `|____|` is one. */
const RUN = /--|:-|==|[─━═]|^[^|]*___[^|]*$/;
const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;
const LABEL = /^[^:=\p{L}]*\p{L}[^:=]*(?<!\dx\d+)[:=]/u;
const THREE_NUMBERS = /\d[\s,;]+\d+[\s,;]+\d/;
/** A slash parts rows, except in a spreadsheet's "n/a" or "#DIV/0!". */
const ROW_END = /(?<!\bn|#div)\//i;
/** Two slips short of the smallest board. */
export const MANY_CELLS = 7;
/** A row whose one tile stands among dots or blank cells. */
const SPARSE_ROW = /^(?=.*\d)(?=.*(\S +\S|[\t,;]))\P{L}*$/u;

/** Each line of a text, cut into a label and rows of cells. */
export function linesOf(text: string): Line[] {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\r\n?/g, '\n');
  return withoutBox(plain.replace(INNERMOST, unwrapped).split('\n')).map(lineOf);
}

/** A list that is wrapped at its commas is one row. Its line ends go after it, so later lines keep their numbers. */
function unwrapped(list: string, inside: string): string {
  const lines = inside.trim().split('\n');
  const isWrapped = lines.slice(0, -1).every((line) => line.trimEnd().endsWith(','));
  if (!isWrapped && !/^\s*\d/.test(inside)) return list;
  if (!isWrapped) return ` ${inside}`;
  return list.replace(/\n\s*/g, ' ') + list.replace(/[^\n]/g, '');
}

function lineOf(text: string, index = 0): Line {
  const lists = [...text.matchAll(INNERMOST)].filter(([, inside = '']) => cellLikes(cellsOf(inside)) > 1);
  const isListed = lists.length > 0 && !THREE_NUMBERS.test(text.replace(INNERMOST, '/'));
  const front = isListed ? text.slice(0, lists[0]?.index) : (LABEL.exec(text)?.[0] ?? '');
  const label = /\p{L}/u.test(front) && !THREE_NUMBERS.test(front) ? front : '';
  const rest = label ? text.slice(label.length).replace(MARKUP, '') : text;
  const parts = isListed ? lists.map(([, inside = '']) => inside.replace(/,\s*$/, '')) : [rest];
  const rows = parts.flatMap((part) => part.split(ROW_END)).map(cellsOf);
  return { line: index + 1, text, label, rows: rows.filter((cells) => cells.length > 1 || cells[0]) };
}

function withoutBox(framed: readonly string[]): string[] {
  const lines = framed.map((line) => (RULE.test(line) && RUN.test(line) ? '' : line));
  const cut = lines.map((line) => line.split(BAR).map((cell) => cell.replace(/[\s_><]/g, ' ').trim()));
  const rows = cut.filter(
    (cells) =>
      cells.length > 2 && (cells.some((cell) => /^\d+$/.test(cell)) || !/\p{L}{2}/u.test(cells.join())),
  );
  const hasRightBar = rows.every((cells) => cells.at(-1) === '');
  // Copying may lose the first row's bar, which leaves that row one part short.
  const hasLeftBar = rows.slice(1).every((cells) => cells[0] === '');
  const parts = rows.at(-1)?.length;
  // Markdown wants a header, even an empty one: it is the spare row above the only rule.
  const hasHeader =
    rows.length + 1 === parts && framed.filter((line) => /\|[ :]*-[-:]/.test(line)).length === 1;
  return cut.map((cells, index) => {
    if (!rows.includes(cells)) return lines[index] as string;
    if (hasHeader && cells === rows[0] && !cells.some(Boolean)) return '';
    const hasLostBar = cells === rows[0] && cells.length + 1 === parts;
    return cells
      .slice(hasLeftBar && !hasLostBar && cells[0] === '' ? 1 : 0, hasRightBar ? -1 : undefined)
      .map((cell) => cell || '0')
      .join('\t');
  });
}

function cellLikes(cells: readonly string[]): number {
  return cells.filter((cell) => cell && isCellLike(cell)).length;
}

/** Whether a line holds tiles, even with a slip among them. Such a line is never passed over. */
export function holdsTiles({ label, rows }: Line): boolean {
  const typed = rows.flat().filter(Boolean);
  const widest = Math.max(0, ...rows.map((cells) => cells.length));
  const strays = typed.filter((cell) => !isCellLike(cell) || STAND_IN.test(cell)).length;
  if (label)
    return widest > 2 && cellLikes(typed) >= MANY_CELLS && cellLikes(typed) > 2 * strays && !isPlay(label);
  if (strays === 0) return typed.length > 0 && widest > 1;
  return widest > 2 && typed.filter((cell) => /^\d/.test(cell) && isCellLike(cell)).length > 2 * strays;
}

/** Numbers after such a label are the tiles that were slid. */
function isPlay(label: string): boolean {
  return /moves\W*$|solution|path/i.test(label);
}

/** Whether a line might as well be a row as a title. */
export function looksLikeRow({ rows }: Line): boolean {
  const typed = rows.flat().filter(Boolean);
  return rows.some((cells) => cells.length > 2) && typed.length > 0 && cellLikes(typed) * 2 >= typed.length;
}

/** Whether a line could be a board or one of its rows, however it is printed. */
export function isBoardLine(text: string): boolean {
  const [line] = linesOf(text) as [Line];
  return (/\d/.test(text) && holdsTiles(line)) || packedDigits(line.rows.flat()) !== undefined;
}

/** Whether a line is such as "Scramble: 1 2 3/4 5 6/7 0 8". */
export function isLabelledBoard(text: string): boolean {
  return lineOf(text).label !== '' && isBoardLine(text);
}

/** Whether something like a board, even a mistyped one, stands near the top of a text. */
export function hasBoard(text: string): boolean {
  return /\[\s*\[/.test(text) || headOf(text).some((line) => isBoardLine(line) || SPARSE_ROW.test(line));
}

/** Enough of the first lines to tell what each is. A board and the chat around it end within them. */
export function headOf(text: string): string[] {
  return text.split('\n', 200).map((line) => line.slice(0, 500));
}
