import {
  type Bitboard,
  BOTTOM,
  bottomCells,
  CHANCE_OF_FOUR,
  countCells,
  emptyCells,
  GAIN,
  listSlides,
  SLIDE_LENGTH,
  TOP,
  topCells,
} from '../../src/coach/2048/board/bitboard.ts';
import type { Random } from './random.ts';

/** A 3×3 or 4×4 game on a bitboard. Between turns its board awaits a spawn. */
export class FastGame {
  top = 0;
  bottom = 0;
  /** The points of the latest turn. */
  gain = 0;
  /** As `listSlides` wrote them for the latest `deal`. */
  readonly slides = new Int32Array(4 * SLIDE_LENGTH);
  private readonly random: Random;
  private readonly size: number;

  constructor(random: Random, size = 4) {
    this.random = random;
    this.size = size;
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

  /** Spawns, and lists the slides. Returns where they end: at 0 when the game is over. */
  deal(): number {
    this.spawn();
    return listSlides(this.top, this.bottom, this.slides, 0, this.size);
  }

  /** Makes the listed slide that starts there. */
  slide(at: number): void {
    this.top = this.slides[at + TOP] as number;
    this.bottom = this.slides[at + BOTTOM] as number;
    this.gain = this.slides[at + GAIN] as number;
  }

  private spawn(): void {
    const rank = this.random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    let inTop = emptyCells(this.top) & topCells(this.size);
    let inBottom = emptyCells(this.bottom) & bottomCells(this.size);
    for (let skip = this.random.below(countCells(inTop, inBottom)); skip > 0; skip--) {
      if (inTop !== 0) inTop &= inTop - 1;
      else inBottom &= inBottom - 1;
    }
    if (inTop !== 0) this.top |= (inTop & -inTop) * rank;
    else this.bottom |= (inBottom & -inBottom) * rank;
  }
}
