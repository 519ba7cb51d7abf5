// A board of any size as one rank a cell, row by row: 0 for empty, 1 for a 2, 2 for a 4, …
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';

/** By rank. */
export const TILES = Float64Array.from({ length: 64 }, (_, rank) => rank && 2 ** rank);
/** How much a tile is in the way, by rank. It more than doubles with the rank, but not with the value. */
const BULK = Float64Array.from({ length: 64 }, (_, rank) => rank ** 3);
const CROWDING = 20;
const ZIGZAG = 3;
const STEP = 0.3;

export function ranksOf(grid: ReadonlyGrid): number[] {
  const ranks: number[] = [];
  for (const row of grid) for (const tile of row) ranks.push(tile && Math.round(Math.log2(tile)));
  return ranks;
}

export const BLOCKED = -1;

/** Writes the board after the slide into `slid`. Returns the points scored, or `BLOCKED` if nothing moved. */
export function slideRanks(board: Uint8Array, size: number, direction: Direction, slid: Uint8Array): number {
  const vertical = direction === 'up' || direction === 'down';
  const forwards = direction === 'up' || direction === 'left';
  const across = vertical ? 1 : size;
  const along = (vertical ? size : 1) * (forwards ? 1 : -1);
  let moved = false;
  let points = 0;
  for (let lane = 0; lane < size; lane++) {
    const wall = lane * across + (forwards ? 0 : -along * (size - 1));
    let to = wall;
    let mergeable = 0;
    for (let step = 0, from = wall; step < size; step++, from += along) {
      const rank = board[from] as number;
      slid[from] = 0;
      if (rank === 0) continue;
      if (rank === mergeable) {
        slid[to - along] = rank + 1;
        points += TILES[rank + 1] as number;
        mergeable = 0;
        moved = true;
      } else {
        slid[to] = rank;
        mergeable = rank;
        moved ||= to !== from;
        to += along;
      }
    }
  }
  return moved ? points : BLOCKED;
}

/** The board after each legal move. */
export type Slides = ReadonlyMap<Direction, Uint8Array>;

export function slidesOf(board: Uint8Array, directions: readonly Direction[] = DIRECTIONS): Slides {
  const slides = new Map<Direction, Uint8Array>();
  for (const direction of directions) {
    const slid = new Uint8Array(board.length);
    if (slideRanks(board, Math.sqrt(board.length), direction, slid) !== BLOCKED) slides.set(direction, slid);
  }
  return slides;
}

export function countEmptyRanks(board: Uint8Array): number {
  let empty = 0;
  for (let cell = 0; cell < board.length; cell++) if (board[cell] === 0) empty++;
  return empty;
}

/** Grows with every tile, with lines that both rise and fall, and with steps between neighbours. */
export function disorderOf(board: Uint8Array, size: number): number {
  let disorder = 0;
  for (let lane = 0; lane < size; lane++) {
    disorder += disorderOfLine(board, lane * size, 1, size) + disorderOfLine(board, lane, size, size);
  }
  return disorder;
}

export function disorderOfLine(board: Uint8Array, first: number, along: number, size: number): number {
  let previous = BULK[board[first] as number] as number;
  let tiles = previous > 0 ? 1 : 0;
  let bulk = previous;
  let rise = 0;
  let fall = 0;
  for (let step = 1, cell = first + along; step < size; step++, cell += along) {
    const next = BULK[board[cell] as number] as number;
    if (next > previous) rise += next - previous;
    else fall += previous - next;
    if (next > 0) tiles++;
    bulk += next;
    previous = next;
  }
  return CROWDING * tiles + bulk + ZIGZAG * Math.min(rise, fall) + STEP * (rise + fall);
}
