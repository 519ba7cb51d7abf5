import { type Bitboard, BOTTOM, GAIN, SLIDE_LENGTH, TOP } from '../../src/coach/2048/board/bitboard.ts';
import { GreedyGame } from './greedy.ts';
import type { Learner } from './learner.ts';
import type { Random } from './random.ts';

/** How much of a position's target comes from what followed, rather than from the next estimate. */
const LAMBDA = 0.5;
/** More than a game can last without a tile above 32768. */
const LONGEST_GAME = 1 << 17;

const ENDINGS = 3;
const DRILLS = 10;
/** A drill ends at this tile. From there on the coach sees a twin with smaller tiles. */
const GOAL = 16384;

/** Plays the network against chance, one ply deep, and teaches it the outcomes. */
export class SelfPlay {
  /** How many moves have been learnt from. */
  moves = 0;
  private readonly learner: Learner;
  private readonly random: Random;
  private readonly game: GreedyGame;
  /** The slides of the latest game. A restart writes over those that followed its position. */
  private readonly path = new Int32Array(LONGEST_GAME * SLIDE_LENGTH);
  private length = 0;
  /** How many of them came before the goal. */
  private belowGoal = 0;

  constructor(learner: Learner, random: Random) {
    this.learner = learner;
    this.random = random;
    this.game = new GreedyGame(learner.network, random);
  }

  /** Learns from a game, and plays its ending again from ever later on. Returns the game's score. */
  playWithEndings(rate: number): number {
    const score = this.playGame(rate);
    for (let ending = 0, first = 0; ending < ENDINGS && this.length > first; ending++) {
      first = this.restartLate(first, this.length);
      this.playEpisode(first, rate, 'loss');
    }
    return score;
  }

  /** Learns from a game, and drills the second half of its way to the goal. Returns the game's score. */
  playWithDrills(rate: number): number {
    const score = this.playGame(rate);
    for (let drill = 0; drill < DRILLS; drill++) {
      this.playEpisode(this.restartLate(0, this.belowGoal), rate, 'goal');
    }
    return score;
  }

  private playGame(rate: number): number {
    this.game.open();
    return this.playEpisode(0, rate, 'loss');
  }

  /** Sets up the board after a random move in the later half of a stretch. Returns the next move's number. */
  private restartLate(first: number, end: number): number {
    const half = (end - first) >> 1;
    const move = first + half + this.random.below(half);
    this.game.board = this.boardAt(move);
    return move + 1;
  }

  /** Plays from move number `first` on, and learns backwards. Returns the points gained. */
  private playEpisode(first: number, rate: number, until: 'loss' | 'goal'): number {
    const { game, learner, path } = this;
    const start = game.board;
    let target = 0;
    let hasGoal = false;
    this.length = first;
    this.belowGoal = first;
    while (game.playBest()) {
      hasGoal ||= game.gain >= GOAL;
      if (hasGoal && until === 'goal') {
        target = game.gain + learner.network.evaluate(game.top, game.bottom);
        break;
      }
      const at = this.length++ * SLIDE_LENGTH;
      path[at + TOP] = game.top;
      path[at + BOTTOM] = game.bottom;
      path[at + GAIN] = game.gain;
      if (!hasGoal) this.belowGoal = this.length;
    }
    this.moves += this.length - first;

    let score = 0;
    for (let at = (this.length - 1) * SLIDE_LENGTH; at >= first * SLIDE_LENGTH; at -= SLIDE_LENGTH) {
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
