import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import {
  type Bitboard,
  BOTTOM,
  bottomCells,
  CHANCE_OF_FOUR,
  countCells,
  DIRECTION,
  emptyCells,
  GAIN,
  listSlides,
  SLIDE_LENGTH,
  TOP,
  topCells,
} from '../board/bitboard.ts';
import { type Outlook, valueOfSlide } from '../networks/outlook.ts';
import type { RankedMove } from './rankedMove.ts';

interface Network {
  evaluate(top: number, bottom: number): number;
}

const MAX_DEPTH = 12;
const CACHE_BITS = 16;
const SLIDES_LENGTH = 4 * SLIDE_LENGTH;

/** Expectimax on a bitboard, with a network at its leaves. A depth counts the spawns still to come. */
export class Expectimax {
  private readonly network: Network;
  private readonly outlook: Outlook;
  /** Room for the slides of each depth, and for the network's first opinion of them. */
  private readonly slides = new Int32Array((MAX_DEPTH + 2) * SLIDES_LENGTH);
  private readonly opinions = new Float64Array((MAX_DEPTH + 2) * SLIDES_LENGTH);
  /** Each slot's top, bottom, depth and search number. Older searches are ignored, so answers repeat. */
  private readonly cacheKeys = new Int32Array(4 << CACHE_BITS);
  private readonly cacheValues = new Float64Array(1 << CACHE_BITS);
  private searchNumber = 0;
  private evaluations = 0;

  constructor(network: Network, outlook: Outlook) {
    this.network = network;
    this.outlook = outlook;
  }

  /** The legal moves with their values, in no order. It goes deeper until it has valued `budget` boards. */
  search([top, bottom]: Bitboard, budget: number): RankedMove[] {
    const { outlook, slides } = this;
    const start = (MAX_DEPTH + 1) * SLIDES_LENGTH;
    const end = listSlides(top, bottom, slides, start, outlook.size);
    this.searchNumber = (this.searchNumber + 1) | 0;
    this.evaluations = 0;
    for (let depth = 1; ; depth++) {
      const moves: RankedMove[] = [];
      for (let at = start; at < end; at += SLIDE_LENGTH) {
        const further = this.average(slides[at + TOP] as number, slides[at + BOTTOM] as number, depth);
        const direction = DIRECTIONS[slides[at + DIRECTION] as number] as Direction;
        moves.push({ direction, value: valueOfSlide(outlook, slides[at + GAIN] as number, further) });
      }
      if (depth === MAX_DEPTH || this.evaluations >= budget) return moves;
    }
  }

  /** The value of a board that has slid, over every spawn. */
  private average(top: number, bottom: number, depth: number): number {
    const { cacheKeys, cacheValues } = this;
    const slot =
      Math.imul(Math.imul(top, 0x85ebca6b) ^ (top >>> 15) ^ bottom, 0x9e3779b1) >>> (32 - CACHE_BITS);
    const key = slot * 4;
    if (
      cacheKeys[key] === top &&
      cacheKeys[key + 1] === bottom &&
      (cacheKeys[key + 2] as number) >= depth &&
      cacheKeys[key + 3] === this.searchNumber
    ) {
      return cacheValues[slot] as number;
    }

    // A 4 is rare, so what follows it is searched less deeply.
    const afterFour = Math.max(0, depth - 2);
    const inTop = emptyCells(top) & topCells(this.outlook.size);
    const inBottom = emptyCells(bottom) & bottomCells(this.outlook.size);
    let twos = 0;
    let fours = 0;
    for (let empty = inTop; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top | two, bottom, depth - 1);
      fours += this.best(top | (two << 1), bottom, afterFour);
    }
    for (let empty = inBottom; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top, bottom | two, depth - 1);
      fours += this.best(top, bottom | (two << 1), afterFour);
    }
    const value = ((1 - CHANCE_OF_FOUR) * twos + CHANCE_OF_FOUR * fours) / countCells(inTop, inBottom);

    cacheKeys[key] = top;
    cacheKeys[key + 1] = bottom;
    cacheKeys[key + 2] = depth;
    cacheKeys[key + 3] = this.searchNumber;
    cacheValues[slot] = value;
    return value;
  }

  /** The value of the best slide, less what slips cost; 0 when the game is over. */
  private best(top: number, bottom: number, depth: number): number {
    const { network, opinions, outlook, slides } = this;
    const start = depth * SLIDES_LENGTH;
    const end = listSlides(top, bottom, slides, start, outlook.size);
    if (end === start) return 0;
    let favourite = 0;
    let total = 0;
    for (let at = start; at < end; at += SLIDE_LENGTH) {
      const further = network.evaluate(slides[at + TOP] as number, slides[at + BOTTOM] as number);
      const opinion = valueOfSlide(
        outlook,
        slides[at + GAIN] as number,
        Math.max(further, outlook.leastValue),
      );
      opinions[at] = opinion;
      total += opinion;
      if (opinion > favourite) favourite = opinion;
      this.evaluations++;
    }
    // Slips are rare, so what follows them is not searched.
    const slipShare = outlook.slipRate * (1 - (total * SLIDE_LENGTH) / ((end - start) * favourite));
    if (depth === 0) return favourite * (1 - slipShare);

    let best = 0;
    for (let at = start; at < end; at += SLIDE_LENGTH) {
      if ((opinions[at] as number) < favourite * outlook.promising) continue;
      const further = this.average(slides[at + TOP] as number, slides[at + BOTTOM] as number, depth);
      const value = valueOfSlide(outlook, slides[at + GAIN] as number, further);
      if (value > best) best = value;
    }
    return best * (1 - slipShare);
  }
}
