import {
  type Bitboard,
  BOTTOM,
  CHANCE_OF_FOUR,
  countEmpty,
  emptyCells,
  GAIN,
  listSlides,
  SLIDE_LENGTH,
  TOP,
} from '../../src/coach/2048/bitboard.ts';
import type { Network } from '../../src/coach/2048/network.ts';
import type { Random } from './random.ts';

/** Where the slide that the network likes best starts, among those that `listSlides` wrote. */
export function bestSlide(network: Network, slides: Int32Array, end: number): number {
  let best = 0;
  let bestValue = -Infinity;
  for (let at = 0; at < end; at += SLIDE_LENGTH) {
    const value =
      (slides[at + GAIN] as number) +
      network.evaluate(slides[at + TOP] as number, slides[at + BOTTOM] as number);
    if (value > bestValue) {
      best = at;
      bestValue = value;
    }
  }
  return best;
}

/** A fast 4×4 game that the network plays one ply deep. Between turns its board awaits a spawn. */
export class GreedyGame {
  top = 0;
  bottom = 0;
  /** The points of the latest turn. */
  gain = 0;
  private readonly network: Network;
  private readonly random: Random;
  private readonly slides = new Int32Array(4 * SLIDE_LENGTH);

  constructor(network: Network, random: Random) {
    this.network = network;
    this.random = random;
  }

  get board(): Bitboard {
    return [this.top, this.bottom];
  }

  set board([top, bottom]: Bitboard) {
    this.top = top;
    this.bottom = bottom;
  }

  /** A new game, with the first of its two opening tiles. */
  open(): void {
    this.board = [0, 0];
    this.spawn();
  }

  /** Spawns and slides. False when the spawn ends the game. */
  playBest(): boolean {
    const { slides } = this;
    this.spawn();
    const end = listSlides(this.top, this.bottom, slides, 0);
    if (end === 0) return false;
    const best = bestSlide(this.network, slides, end);
    this.top = slides[best + TOP] as number;
    this.bottom = slides[best + BOTTOM] as number;
    this.gain = slides[best + GAIN] as number;
    return true;
  }

  private spawn(): void {
    const rank = this.random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    let inTop = emptyCells(this.top);
    let inBottom = emptyCells(this.bottom);
    for (let skip = this.random.below(countEmpty(this.top, this.bottom)); skip > 0; skip--) {
      if (inTop !== 0) inTop &= inTop - 1;
      else inBottom &= inBottom - 1;
    }
    if (inTop !== 0) this.top |= (inTop & -inTop) * rank;
    else this.bottom |= (inBottom & -inBottom) * rank;
  }
}
