/**
 * A 4×4 board as two 32-bit integers, `top` and `bottom`, of two rows each. A cell is four bits that
 * hold its tile's rank (0 empty, 1 a 2, 2 a 4, …), with the top left cell lowest. A 3×3 board
 * leaves the last row and column empty.
 */
export type Bitboard = readonly [top: number, bottom: number];

/** The largest tile that four bits hold: 32768. Two of them do not merge here. */
export const MAX_RANK = 15;
export const CHANCE_OF_FOUR = 0.1;

/** `listSlides` writes each slide as these four numbers. */
export const TOP = 0;
export const BOTTOM = 1;
export const GAIN = 2;
export const DIRECTION = 3;
export const SLIDE_LENGTH = 4;

const ROWS = 0x10000;
const SLID_LEFT = new Uint16Array(ROWS);
const SLID_RIGHT = new Uint16Array(ROWS);
/** A row scores the same in both directions. */
const ROW_GAIN = new Int32Array(ROWS);

for (let row = 0; row < ROWS; row++) {
  let slid = 0;
  let shift = 0;
  let mergeable = 0;
  let gain = 0;
  for (let rest = row; rest !== 0; rest >>= 4) {
    const rank = rest & 15;
    if (rank === 0) continue;
    if (rank === mergeable && rank < MAX_RANK) {
      slid += 1 << (shift - 4);
      gain += 2 << rank;
      mergeable = 0;
    } else {
      slid |= rank << shift;
      shift += 4;
      mergeable = rank;
    }
  }
  SLID_LEFT[row] = slid;
  SLID_RIGHT[mirror(row)] = mirror(slid);
  ROW_GAIN[row] = gain;
}

/** Packs nine or sixteen ranks, given row by row. */
export function toBitboard(ranks: readonly number[]): Bitboard {
  const size = Math.sqrt(ranks.length);
  const row = (index: number): number =>
    ranks.slice(index * size, (index + 1) * size).reduceRight((bits, rank) => (bits << 4) | rank, 0);
  return [row(0) | (row(1) << 16), row(2) | (row(3) << 16)];
}

/** Reverses both rows of a half. */
export function mirror(half: number): number {
  const swapped = ((half & 0x00ff00ff) << 8) | ((half >>> 8) & 0x00ff00ff);
  return ((swapped & 0x0f0f0f0f) << 4) | ((swapped >>> 4) & 0x0f0f0f0f);
}

/** The top half of the transposed board. */
export function leftColumns(top: number, bottom: number): number {
  return (transposeBlocks(top) & 0x00ff00ff) | ((transposeBlocks(bottom) & 0x00ff00ff) << 8);
}

/** The bottom half of the transposed board. */
export function rightColumns(top: number, bottom: number): number {
  return ((transposeBlocks(top) >>> 8) & 0x00ff00ff) | (transposeBlocks(bottom) & 0xff00ff00);
}

function transposeBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0x0000f0f0) << 12) | ((half >>> 12) & 0x0000f0f0);
}

/** The lowest bit of each empty cell of a half. */
export function emptyCells(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** The lowest bit of each cell that a board of this size has in its top half. */
export function topCells(size: number): number {
  return size === 3 ? 0x01110111 : 0x11111111;
}

export function bottomCells(size: number): number {
  return size === 3 ? 0x111 : 0x11111111;
}

/** Of a 4×4 board. */
export function countEmpty(top: number, bottom: number): number {
  return countCells(emptyCells(top), emptyCells(bottom));
}

/** Counts cells that are given by their lowest bits. */
export function countCells(inTop: number, inBottom: number): number {
  const perCell = inTop + inBottom;
  return Math.imul((perCell + (perCell >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Writes the legal slides into `slides` from `start` on, and returns where they end. Their directions
 * are indexes into `DIRECTIONS`. Nothing is allocated, as a search calls this millions of times.
 */
export function listSlides(top: number, bottom: number, slides: Int32Array, start: number, size = 4): number {
  const left = leftColumns(top, bottom);
  const right = rightColumns(top, bottom);
  let end = start;
  for (let direction = 0; direction < 4; direction++) {
    const vertical = direction < 2;
    const first = vertical ? left : top;
    const second = vertical ? right : bottom;
    const table = direction & 1 ? SLID_RIGHT : SLID_LEFT;
    // Tiles that went into the column which a 3×3 board lacks come back by one cell.
    const overshoot = direction & 1 ? 4 * (4 - size) : 0;
    const slidFirst = (slideHalf(first, table) >>> overshoot) | 0;
    const slidSecond = (slideHalf(second, table) >>> overshoot) | 0;
    if (slidFirst === first && slidSecond === second) continue;
    slides[end + TOP] = vertical ? leftColumns(slidFirst, slidSecond) : slidFirst;
    slides[end + BOTTOM] = vertical ? rightColumns(slidFirst, slidSecond) : slidSecond;
    slides[end + GAIN] = gainOf(first) + gainOf(second);
    slides[end + DIRECTION] = direction;
    end += SLIDE_LENGTH;
  }
  return end;
}

function slideHalf(half: number, table: Uint16Array): number {
  return (table[half & 0xffff] as number) | ((table[half >>> 16] as number) << 16);
}

function gainOf(half: number): number {
  return (ROW_GAIN[half & 0xffff] as number) + (ROW_GAIN[half >>> 16] as number);
}
