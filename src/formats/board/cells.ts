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
const DATE = /\b(0\d|19\d\d|20[0-3]\d)\b/;

/** The cells of one row, as they were typed. */
export function cellsOf(row: string): string[] {
  const bare = row
    .replace(GROUPED_TILE, (tile) => tile.replace(/\D/g, ''))
    .replace(/\*\*(\w+)\*\*/g, '$1')
    .replace(/["'`<>|]/g, ' ');
  if (HYPHENATED.test(bare.trim()) && !DATE.test(bare)) return bare.trim().split('-');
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

/** How many cells hold a tile or a gap, or a number with a slip in it. */
export function countReadable(cells: readonly string[]): number {
  return cells.filter((cell) => cell && (numberIn(cell) !== undefined || /^\d+\p{L}$/u.test(cell))).length;
}

/** Whether a cell holds a tile of either game, at any size. */
export function isTile(cell: string): boolean {
  const value = numberIn(cell) ?? 0;
  return (value > 0 && value < 64) || isPowerOfTwo(value);
}

export function isPowerOfTwo(value: number): boolean {
  return value > 1 && 2 ** Math.round(Math.log2(value)) === value;
}

/** Whether each number from `first` on stands once. */
export function isPermutation(values: readonly (number | undefined)[], first = 0): boolean {
  return values.every((_, index) => values.includes(first + index));
}

/** The digits of a board that is written without separators: sixteen in hex, or a 3×3 Fifteen's nine. */
export function packedDigits(cells: readonly string[]): number[] | undefined {
  const typed = cells.filter(Boolean);
  const hex = typed.length === 1 && /^(?:0x)?([\da-f]{16})$/i.exec(typed.join())?.[1];
  if (hex) return [...hex].map((digit) => Number.parseInt(digit, 16));
  if (typed.join('').length !== 9 || typed.some((cell) => cell.length % 3 > 0)) return undefined;
  const digits = [...typed.join('')].map(numberIn);
  return isPermutation(digits) || isPermutation(digits, 1) ? (digits as number[]) : undefined;
}
