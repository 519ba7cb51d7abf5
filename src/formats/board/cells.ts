import { range } from '../../board/range.ts';

/** The ways to write an empty cell. A spreadsheet's is ''. */
const GAP = /^(|-?0+|-1|[._\-–—·•□]+|none|null|nil|nan|blank|empty|[xb×*#]|xx|\*\*|##)$/i;
/** Those of them that also serve as ornaments, or come of a slip or a failed formula. */
export const STAND_IN = /^([xb×*#]{1,2}|nan)$/i;
const NUMBER = /^\d+(\.0*|(\.\d+)?e\+\d+)?$/i;
const POWERS = range(10, 40).map((exponent) => 2 ** exponent);
/** "1,024" is one tile whatever parts the cells, since "024" is none. */
const GROUPED = POWERS.map((tile) => String(tile).replace(/\B(?=(\d{3})+$)/g, "[,.' ]"));
const GROUPED_TILE = new RegExp(`\\b(${GROUPED.join('|')})\\b`, 'g');
const HYPHENATED = /^[\w*#.]+(-[\w*#.]+){2,}$/;
const DATE = /^(?=.*\b(0\d|20[0-3]\d)\b)\d+-\d+-\d+$/;

/** The cells of one row, as they were typed. */
export function cellsOf(row: string): string[] {
  const bare = row
    .replace(GROUPED_TILE, (tile) => tile.replace(/\D/g, ''))
    .replace(/\*\*(\w+)\*\*/g, '$1')
    .replace(/["'`<>|]/g, ' ');
  if (HYPHENATED.test(bare.trim()) && !DATE.test(bare.trim())) return bare.trim().split('-');
  const separator = ['\t', ';'].find((sign) => bare.includes(sign)) ?? ',';
  return bare.split(separator).flatMap((cell) => cell.trim().split(/\s*[,;]\s*|\s+/));
}

/** A cell's number, 0 if it is empty, and `undefined` if it cannot be read. */
export function numberIn(cell: string): number | undefined {
  if (GAP.test(cell)) return 0;
  if (NUMBER.test(cell)) return Number(cell);
  // Players call 65536 both 64k and 65k.
  const thousands = Number(/^(\d+)[kк]$/i.exec(cell)?.[1]);
  return POWERS.find((tile) => tile / 1024 === thousands || Math.floor(tile / 1000) === thousands);
}

export function isPowerOfTwo(value = 0): boolean {
  return value > 1 && 2 ** Math.round(Math.log2(value)) === value;
}

/** Whether each number from `first` on stands once. */
export function isPermutation(values: readonly (number | undefined)[], first = 0): boolean {
  return values.every((_, index) => values.includes(first + index));
}

/** The values of a board that is written without separators: a 3×3 Fifteen's nine digits, or sixteen in hex. */
export function unpacked(cells: readonly string[]): number[] | undefined {
  const text = cells.filter(Boolean).join(' ');
  const nine = /^(\S{3} ?){3}$/.test(text) && [...text.replaceAll(' ', '')].map(numberIn);
  if (nine && isPermutation(nine)) return nine as number[];
  const hex = /^(?:0x)?([\da-f]{16})$/i.exec(text)?.[1];
  if (!hex) return undefined;
  const digits = [...hex].map((digit) => Number.parseInt(digit, 16));
  return isPermutation(digits) ? digits : digits.map((exponent) => exponent && 2 ** exponent);
}

/** Whether some cells are too many for a row, and enough for a board. */
export function isWholeBoard(cells: readonly string[]): boolean {
  return cells.filter(Boolean).length > 8 || !!unpacked(cells);
}
