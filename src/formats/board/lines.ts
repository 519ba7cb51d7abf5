import { cellsOf, countReadable, isTile, packedDigits, STAND_IN } from './cells.ts';

export interface Line {
  readonly line: number;
  readonly text: string;
  /** The words before a colon or a bracket. */
  readonly label: string;
  readonly rows: readonly (readonly string[])[];
  /** The cells of all its rows, but for the blank ones. */
  readonly typed: readonly string[];
}

/** A chat's spoiler bars, bold type and code marks. */
export const MARKUP = /\|\||\*\*|`/g;
const BAR = /[|│┃║]/;
const RULE = /^[\s+\-_=:|─-╿]*$/;
/** A row of empty cells has no such run, though a row of `|____|` is one. */
const RUN = /--|:-|==|[─━═]|^[^|]*___[^|]*$/;
const LIST = /[[({]([^[\](){}]*)[\])}]/g;
const LABEL = /^[^:=\p{L}]*\p{L}[^:=]*(?<!\dx\d+)[:=]|^ *(start|goal)(?= +\d+[ ,])/iu;
/** Numbers after such a label are the tiles that were slid. */
const SLIDES = /moves\W*$|solution|path/i;
export const WORD = /\p{L}{2}/u;
const THREE_NUMBERS = /\d[\s,;]+\d+[\s,;]+\d/;
/** A slash parts rows, except in a spreadsheet's "n/a" or "#DIV/0!". */
const ROW_END = /(?<!\bn|#div)\//i;
/** Two slips short of the smallest board. */
export const MANY_CELLS = 7;
/** A row whose one tile stands among dots or blank cells. */
const SPARSE_ROW = /^(?=.*\d)(?=.*(\S +\S|[\t,;]))\P{L}*$/u;

/** Each line of a text, cut into a label and rows of cells. */
export function linesOf(text: string): Line[] {
  const plain = text.normalize('NFKC').replace(/\r\n?/g, '\n');
  const lines = plain.replace(LIST, unwrapped).split('\n');
  return withoutBox(lines.map((line) => line.replace(/\p{Cf}/gu, ''))).map(lineOf);
}

/** A list that is wrapped at its commas is one row. Later lines keep their numbers. */
function unwrapped(list: string, inside: string): string {
  if (/[^\s,][ \t]*\n\s*[^\s,]/.test(inside)) return ` ${inside}`;
  return list.replaceAll('\n', ' ') + list.replace(/[^\n]/g, '');
}

function lineOf(text: string, index: number): Line {
  const lists = [...text.matchAll(LIST)].filter(([, inside = '']) => countReadable(cellsOf(inside)) > 1);
  const isListed = lists.length > 0 && !THREE_NUMBERS.test(text.replace(LIST, '/'));
  const front = isListed ? text.slice(0, lists[0]?.index) : (LABEL.exec(text)?.[0] ?? '');
  const label = /\p{L}/u.test(front) && !THREE_NUMBERS.test(front) ? front : '';
  const rest = label ? text.slice(label.length).replace(MARKUP, '') : text;
  const parts = isListed ? lists.map(([, inside = '']) => inside.replace(/,\s*$/, '')) : [rest];
  const cut = parts.flatMap((part) => part.split(ROW_END)).map(cellsOf);
  const rows = cut.filter((cells) => cells.length > 2 || cells.some(Boolean));
  return { line: index + 1, text, label, rows, typed: rows.flat().filter(Boolean) };
}

function withoutBox(framed: readonly string[]): string[] {
  const lines = framed.map((line) => (RULE.test(line) && RUN.test(line) ? '' : line));
  const cut = lines.map((line) => line.split(BAR).map((cell) => cell.replace(/[\s_><]/g, ' ').trim()));
  const rows = cut.filter((cells) => cells.length > 2 && (cells.some(isTile) || !WORD.test(cells.join())));
  const hasRightBar = rows.every((cells) => cells.at(-1) === '');
  // Copying may lose the first row's bar, which leaves that row one part short.
  const hasLeftBar = rows.slice(1).every((cells) => cells[0] === '');
  const parts = rows.at(-1)?.length;
  // Markdown wants a header, even an empty one: it is the spare row above the only rule.
  const rules = framed.filter((line) => /\|[ :]*-[-:]/.test(line));
  const hasHeader = rules.length === 1 && rows.length + 1 === parts;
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

/** Whether a line holds tiles, even with a slip among them. Such a line is never passed over. */
export function holdsTiles({ label, rows, typed }: Line): boolean {
  const widest = Math.max(0, ...rows.map((cells) => cells.length));
  const readable = countReadable(typed.filter((cell) => !STAND_IN.test(cell)));
  const isMostly = (count: number): boolean => widest > 2 && count * 3 > typed.length * 2;
  const isBoard = readable >= MANY_CELLS && isMostly(readable);
  // After a label only a whole board is sure, unless the label opens a list of rows.
  if (/[^[({\s]\s*$/.test(label)) return isBoard && !SLIDES.test(label);
  if (readable === typed.length) return readable > 0 && widest > 1;
  return isBoard || isMostly(typed.filter((cell) => isTile(cell) || cell === '0').length);
}

/** Whether a line could be a board or one of its rows, however it is printed. */
export function isBoardLine(text: string): boolean {
  return /\d/.test(text) && linesOf(text).some((line) => holdsTiles(line) || packedDigits(line.typed));
}

/** Whether something like a board, even a mistyped one, stands near the top of a text. */
export function hasBoard(text: string): boolean {
  return /\[\s*\[/.test(text) || headOf(text).some((line) => isBoardLine(line) || SPARSE_ROW.test(line));
}

/** Enough of the first lines to tell what each is. A board and the chat around it end within them. */
export function headOf(text: string): string[] {
  return text.split('\n', 200).map((line) => line.slice(0, 500));
}
