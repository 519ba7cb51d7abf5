// Boards as programs print them. Each line is rewritten as a person would type it, and keeps its number.

const BAR = /[|│┃║]/;
const RULE = /^[\s+\-_=:|─-╿]*$/;
/** A row of empty cells has no such run, though a row of `|____|` is one. */
const RUN = /--|==|[─━═]|^[^|]*___[^|]*$/;
const LABEL = /^[^:\p{L}]*\p{L}[^:]*(?<!\dx\d+):/u;
/** A chat's spoiler bars, bold type and code marks. */
export const MARKUP = /\|\||\*\*|`/g;
/** Two slips short of the smallest board. */
const MANY_NUMBERS = 7;
/** A row whose one tile stands among dots or blank cells. */
const SPARSE_ROW = /^(?=.*\d)(?=.*(\S +\S|[\t,;]))\P{L}*$/u;
const LONE_X = /(?<![\p{L}\d])x(?![\p{L}\d])/giu;
const SIZE_TITLE = /\b(\d+) x \1\b/i;

export const HEX_BOARD = /^[\s"'`]*(?:0x)?([\da-f]{16})[\s"'`,;]*$/i;

/** The lines of a printed board without labels, boxes, brackets and thousands separators. */
export function asTyped(text: string): string[] {
  const lines = withoutLabels(text.normalize('NFKC').split(/\r\n?|\n/));
  const rows = withoutBox(lines).map(ungrouped);
  return withZeroForX(hasPairedBrackets(text) ? rows.map(withoutBrackets) : rows);
}

/** Whether a line could be a board or one of its rows, however it is printed. */
export function isBoardLine(line: string): boolean {
  const row = zeroForX(boardAfterLabel(line) ?? line);
  return HEX_BOARD.test(row) || (!/\p{L}/u.test(row) && /\d[\s,;|│]+\d/.test(row));
}

/** Whether something like a board, even a mistyped one, stands near the top of a text. */
export function hasBoard(text: string): boolean {
  return (
    /\[\s*\[/.test(text) ||
    headOf(text).some((line) => isBoardLine(line) || hasManyNumbers(line) || SPARSE_ROW.test(line))
  );
}

/** Enough of the first lines to tell what each is. A board and the chat around it end within them. */
export function headOf(text: string): string[] {
  return text.split('\n', 200).map((line) => line.slice(0, 500));
}

/** A text that was cut short has not, and its last number may have lost digits. */
export function hasPairedBrackets(text: string): boolean {
  return text.split(/[[{]/).length === text.split(/[\]}]/).length;
}

/** The board in a line such as "Scramble: 1 2 3/4 5 6/7 0 8". */
export function boardAfterLabel(line: string): string | undefined {
  const rest = LABEL.test(line) ? line.replace(LABEL, '').replace(MARKUP, '') : '';
  return hasManyNumbers(rest) || HEX_BOARD.test(rest) ? rest : undefined;
}

function hasManyNumbers(line: string): boolean {
  return line.split(/[\s,;/[\]]+/).filter((cell) => /^\d+$/.test(cell)).length >= MANY_NUMBERS;
}

/** Where a label names the board, the other lines are chat. */
function withoutLabels(lines: string[]): string[] {
  const scrambles = lines.map((line) => (/scramble/i.test(line) ? boardAfterLabel(line) : undefined));
  const boards = scrambles.some(Boolean) ? scrambles : lines.map(boardAfterLabel);
  return boards.some(Boolean) ? boards.map((board) => board ?? '') : lines;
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
  return cut.map((cells, index) => {
    if (!rows.includes(cells)) return lines[index] as string;
    const hasLostBar = cells === rows[0] && cells.length + 1 === parts;
    return cells
      .slice(hasLeftBar && !hasLostBar && cells[0] === '' ? 1 : 0, hasRightBar ? -1 : undefined)
      .map((cell) => cell || '0')
      .join('\t');
  });
}

/** Where spaces part the cells, a comma before three digits groups thousands. */
function ungrouped(line: string): string {
  return /[\d._-] +[\d._-]/.test(line) ? line.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '') : line;
}

function withoutBrackets(line: string): string {
  if (!/^\s*[[\]({]/.test(line)) return line;
  return line.replace(/[\])}],?\s*[[({]/g, '/').replace(/[[({]|[\])}][,;]?|'/g, '');
}

/** Only a Fifteen, which has a tile 1, writes its gap so, and then it has no 0. */
function withZeroForX(lines: string[]): string[] {
  const rows = lines.filter(isBoardLine).join(' ');
  if (!/\b1\b/.test(rows) || /\b0\b/.test(rows)) return lines;
  return lines.map(zeroForX);
}

function zeroForX(line: string): string {
  return SIZE_TITLE.test(line) ? line : line.replace(LONE_X, '0');
}
