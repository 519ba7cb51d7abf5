import { BOTTOM, GAIN, SLIDE_LENGTH, TOP } from '../../src/coach/2048/board/bitboard.ts';
import type { Network } from '../../src/coach/2048/networks/network.ts';
import { FastGame } from './fastGame.ts';
import type { Random } from './random.ts';

/** Where the slide that the network likes best starts, among those that `listSlides` wrote. */
function bestSlide(network: Network, slides: Int32Array, end: number): number {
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

/** A 4×4 game that the big network plays one ply deep. */
export class GreedyGame extends FastGame {
  private readonly network: Network;

  constructor(network: Network, random: Random) {
    super(random);
    this.network = network;
  }

  /** Spawns and slides. False when the spawn ends the game. */
  playBest(): boolean {
    const end = this.deal();
    if (end > 0) this.slide(bestSlide(this.network, this.slides, end));
    return end > 0;
  }
}
