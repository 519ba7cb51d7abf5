import {
  type Bitboard,
  BOTTOM,
  countEmpty,
  emptyCells,
  listSlides,
  SLIDE_LENGTH,
  TOP,
} from '../../src/coach/2048/bitboard.ts';
import { FastGame } from '../train/fastGame.ts';
import type { Random } from '../train/random.ts';
import { favouriteSlide, tidinessOf } from '../train/ruleOfThumb.ts';

const HORIZON = 100;
/** With more empty cells than this before its move, the steady player does not look past it. */
const TIGHT = 3;
const LOST = -1e5;
const replies = new Int32Array(4 * SLIDE_LENGTH);

/** A player that owes nothing to any network: it keeps the board tidy, and looks two moves ahead when it is tight. */
export class SteadyPlayer {
  private readonly game: FastGame;

  constructor(random: Random) {
    this.game = new FastGame(random);
  }

  /** In how many of its games it lasts another 100 moves, from a board that has slid. */
  countSurvivals(board: Bitboard, games: number): number {
    let survivals = 0;
    for (let played = 0; played < games; played++) if (this.play(board, HORIZON) === HORIZON) survivals++;
    return survivals;
  }

  /** How many moves it makes, up to the limit. */
  play(board: Bitboard, limit: number): number {
    const { game } = this;
    game.board = board;
    for (let moves = 0; moves < limit; moves++) {
      const end = game.deal();
      if (end === 0) return moves;
      const isTight = countEmpty(game.top, game.bottom) <= TIGHT;
      game.slide(favouriteSlide(game.slides, end, isTight ? tidinessAfterReply : tidinessOf));
    }
    return limit;
  }
}

/** The mean over the cells where a 2 may come. */
function tidinessAfterReply(top: number, bottom: number): number {
  let total = 0;
  for (let empty = emptyCells(top); empty !== 0; empty &= empty - 1) {
    total += bestReply(top | (empty & -empty), bottom);
  }
  for (let empty = emptyCells(bottom); empty !== 0; empty &= empty - 1) {
    total += bestReply(top, bottom | (empty & -empty));
  }
  return total / countEmpty(top, bottom);
}

function bestReply(top: number, bottom: number): number {
  let best = LOST;
  for (let at = listSlides(top, bottom, replies, 0) - SLIDE_LENGTH; at >= 0; at -= SLIDE_LENGTH) {
    best = Math.max(best, tidinessOf(replies[at + TOP] as number, replies[at + BOTTOM] as number));
  }
  return best;
}
