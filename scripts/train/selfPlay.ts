import { type Bitboard, BOTTOM, GAIN, SLIDE_LENGTH, TOP } from '../../src/coach/2048/bitboard.ts';
import { GreedyGame } from './greedy.ts';
import type { Learner } from './learner.ts';
import type { Random } from './random.ts';

/** How much of a position's target comes from what followed, rather than from the next estimate. */
const LAMBDA = 0.5;
/** More than a game can last without a tile above 32768. */
const LONGEST_GAME = 1 << 17;

/** Endings decide a game but are a small part of it, so each is played again from ever later on. */
const RESTARTS = 3;

/** Plays the network against chance, one ply deep, and teaches it the outcomes. */
export class SelfPlay {
  /** How many moves have been learnt from. */
  moves = 0;
  private readonly learner: Learner;
  private readonly random: Random;
  private readonly game: GreedyGame;
  /** The slides of the latest episode. */
  private readonly path = new Int32Array(LONGEST_GAME * SLIDE_LENGTH);
  private length = 0;

  constructor(learner: Learner, random: Random) {
    this.learner = learner;
    this.random = random;
    this.game = new GreedyGame(learner.network, random);
  }

  /** Learns from a whole game and from its endings. Returns the game's score. */
  playRound(rate: number): number {
    const { game, random } = this;
    game.open();
    const score = this.playEpisode(rate);
    for (let restart = 0; restart < RESTARTS && this.length > 0; restart++) {
      const half = this.length >> 1;
      game.board = this.boardAt(half + random.below(half));
      this.playEpisode(rate);
    }
    return score;
  }

  /** Plays on from the board, which awaits its spawn, and learns backwards. Returns the points gained. */
  private playEpisode(rate: number): number {
    const { game, learner, path } = this;
    const start = game.board;
    for (this.length = 0; game.playBest(); this.length++) {
      const at = this.length * SLIDE_LENGTH;
      path[at + TOP] = game.top;
      path[at + BOTTOM] = game.bottom;
      path[at + GAIN] = game.gain;
    }
    this.moves += this.length;

    let score = 0;
    let target = 0;
    for (let at = (this.length - 1) * SLIDE_LENGTH; at >= 0; at -= SLIDE_LENGTH) {
      const gain = path[at + GAIN] as number;
      const value = learner.learn(path[at + TOP] as number, path[at + BOTTOM] as number, target, rate);
      target = gain + LAMBDA * target + (1 - LAMBDA) * value;
      score += gain;
    }
    learner.learn(...start, target, rate);
    return score;
  }

  private boardAt(move: number): Bitboard {
    const at = move * SLIDE_LENGTH;
    return [this.path[at + TOP] as number, this.path[at + BOTTOM] as number];
  }
}
