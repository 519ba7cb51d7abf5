import {
  BOTTOM,
  countEmpty,
  emptyCells,
  leftColumns,
  listSlides,
  rightColumns,
  SLIDE_LENGTH,
  TOP,
} from '../../src/coach/2048/board/bitboard.ts';
import type { FastGame } from './fastGame.ts';

/** With more empty cells than this before its move, a careful player does not look past it. */
const TIGHT = 3;
const LOST = -1e5;

/** Plays 4×4 without a network, by how well it likes each row and column of a board. */
export class RuleOfThumb {
  private readonly likings: Float32Array;
  private readonly replies = new Int32Array(4 * SLIDE_LENGTH);

  constructor(likingOf: (ranks: Uint8Array) => number) {
    this.likings = Float32Array.from({ length: 0x10000 }, (_, line) =>
      likingOf(Uint8Array.of(line & 15, (line >> 4) & 15, (line >> 8) & 15, line >> 12)),
    );
  }

  /** Where its choice starts among the game's listed slides. When careful, it sees two moves ahead. */
  choose({ top, bottom, slides }: FastGame, end: number, isCareful: boolean): number {
    const looksAhead = isCareful && countEmpty(top, bottom) <= TIGHT;
    let favourite = 0;
    let most = -Infinity;
    for (let at = 0; at < end; at += SLIDE_LENGTH) {
      const slidTop = slides[at + TOP] as number;
      const slidBottom = slides[at + BOTTOM] as number;
      const liking = looksAhead ? this.afterReply(slidTop, slidBottom) : this.ofBoard(slidTop, slidBottom);
      if (liking <= most) continue;
      favourite = at;
      most = liking;
    }
    return favourite;
  }

  /** The mean over the cells where a 2 may come. */
  private afterReply(top: number, bottom: number): number {
    let total = 0;
    for (let empty = emptyCells(top); empty !== 0; empty &= empty - 1) {
      total += this.bestReply(top | (empty & -empty), bottom);
    }
    for (let empty = emptyCells(bottom); empty !== 0; empty &= empty - 1) {
      total += this.bestReply(top, bottom | (empty & -empty));
    }
    return total / countEmpty(top, bottom);
  }

  private bestReply(top: number, bottom: number): number {
    const { replies } = this;
    let best = LOST;
    for (let at = listSlides(top, bottom, replies, 0) - SLIDE_LENGTH; at >= 0; at -= SLIDE_LENGTH) {
      best = Math.max(best, this.ofBoard(replies[at + TOP] as number, replies[at + BOTTOM] as number));
    }
    return best;
  }

  private ofBoard(top: number, bottom: number): number {
    const columns = this.ofHalf(leftColumns(top, bottom)) + this.ofHalf(rightColumns(top, bottom));
    return this.ofHalf(top) + this.ofHalf(bottom) + columns;
  }

  private ofHalf(half: number): number {
    return (this.likings[half & 0xffff] as number) + (this.likings[half >>> 16] as number);
  }
}
