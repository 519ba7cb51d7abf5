import { BOTTOM, GAIN, SLIDE_LENGTH, TOP, toBitboard } from '../../src/coach/2048/board/bitboard.ts';
import { disorderOfLine } from '../../src/coach/2048/board/rankBoard.ts';
import { valueOfSlide } from '../../src/coach/2048/networks/outlook.ts';
import { SmallNetwork, type Subject } from '../../src/coach/2048/networks/smallNetwork.ts';
import { FastGame } from './fastGame.ts';
import type { Random } from './random.ts';
import { RuleOfThumb } from './ruleOfThumb.ts';

interface Player {
  readonly slipRate: number;
  /** It keeps the board tidy one move ahead, in place of the move that is being learnt. */
  readonly isHasty?: boolean;
}

export interface Lesson {
  readonly subject: Subject;
  /** Whose play the network learns to foretell: its own, or that of a careful player who keeps the board tidy. */
  readonly model: 'itself' | 'tidy';
  /** The network's sum on every board before training. Optimism makes it try everything. */
  readonly firstSum: number;
  /** How far the sum moves for an error of 1 in the value, when training begins. */
  readonly step: number;
  /** Each game is played by one of these, so that the network meets untidy boards too. */
  readonly players: readonly Player[];
  /** How often each game is taken up again from its later half. */
  readonly restarts: number;
  /** Every other restart first lays the tiles, largest first, along one of these paths of cells. */
  readonly layouts?: readonly (readonly number[])[];
}

/** Fine enough for the smallest steps, while the sum of any board still fits 32 bits. */
const UNIT = 1 / 16384;
/** How much of a board's target comes from what followed, rather than from the next estimate. */
const LAMBDA = 0.5;
/** More than a game can last without a tile above 32768. */
const LONGEST_GAME = 1 << 17;

/** Teaches a small network by temporal differences. */
export class Trainer {
  /** How many moves have been learnt from. */
  moves = 0;
  readonly network: SmallNetwork;
  private readonly lesson: Lesson;
  private readonly random: Random;
  private readonly game: FastGame;
  private readonly tidy = new RuleOfThumb((line) => -disorderOfLine(line, 0, 1, line.length));
  /** The boards of the latest game. A restart writes over those that followed its position. */
  private readonly tops = new Int32Array(LONGEST_GAME);
  private readonly bottoms = new Int32Array(LONGEST_GAME);
  /** For each, what the model would have made of its spawn, whoever was playing. */
  private readonly outlooks = new Float64Array(LONGEST_GAME);
  /** For each, the value that the next board had when it was chosen; NaN unless the model chose it. */
  private readonly nextValues = new Float64Array(LONGEST_GAME);
  private last = 0;

  constructor(lesson: Lesson, random: Random) {
    const { subject, firstSum } = lesson;
    const weights = new Int32Array(subject.weightCount).fill(firstSum / UNIT / subject.featureCount);
    this.lesson = lesson;
    this.random = random;
    this.game = new FastGame(random, subject.size);
    this.network = new SmallNetwork(subject, weights, UNIT);
  }

  /** Returns the score of the game itself. */
  playWithRestarts(rate: number): number {
    const { layouts, restarts } = this.lesson;
    this.game.open();
    const score = this.playFrom(0);
    this.learnBackTo(0, rate);
    for (let restart = 0; restart < restarts; restart++) {
      const first = this.last - this.random.below(this.last >> 1);
      this.game.board = [this.tops[first] as number, this.bottoms[first] as number];
      if (layouts && restart % 2 === 1) this.layOut(layouts[this.random.below(layouts.length)] as number[]);
      this.playFrom(first);
      this.learnBackTo(first, rate);
    }
    return score;
  }

  private layOut(path: readonly number[]): void {
    const ranks = this.game.board
      .flatMap((half) => Array.from({ length: 8 }, (_, cell) => (half >>> (4 * cell)) & 15))
      .sort((a, b) => b - a);
    this.game.board = toBitboard(path.map((_, cell) => ranks[path.indexOf(cell)] as number));
  }

  private playFrom(first: number): number {
    const { game, random } = this;
    const { model, players } = this.lesson;
    const player = players[random.below(players.length)] as Player;
    let score = 0;
    for (let move = first; ; move++) {
      this.last = move;
      this.tops[move] = game.top;
      this.bottoms[move] = game.bottom;
      const end = game.deal();
      this.outlooks[move] = 0;
      if (end === 0) return score;
      const modelled = model === 'tidy' ? this.followRule(move, end) : this.followNetwork(move, end);
      let chosen = player.isHasty ? this.tidy.choose(game, end, false) : modelled;
      if (random.fraction() < player.slipRate) chosen = SLIDE_LENGTH * random.below(end / SLIDE_LENGTH);
      if (chosen !== modelled) this.nextValues[move] = Number.NaN;
      game.slide(chosen);
      score += game.gain;
    }
  }

  /** Notes the outlook and the next value of a move. Returns the slide that the model makes. */
  private followRule(move: number, end: number): number {
    const { slides } = this.game;
    const at = this.tidy.choose(this.game, end, true);
    const further = this.network.evaluate(slides[at + TOP] as number, slides[at + BOTTOM] as number);
    this.outlooks[move] = valueOfSlide(this.lesson.subject, slides[at + GAIN] as number, further);
    this.nextValues[move] = further;
    return at;
  }

  /** The same for the network's own favourite. The outlook allows for the subject's slips. */
  private followNetwork(move: number, end: number): number {
    const { slides } = this.game;
    const { subject } = this.lesson;
    let total = 0;
    let best = 0;
    let bestValue = 0;
    for (let at = 0; at < end; at += SLIDE_LENGTH) {
      const further = this.network.evaluate(slides[at + TOP] as number, slides[at + BOTTOM] as number);
      const value = valueOfSlide(subject, slides[at + GAIN] as number, further);
      total += value;
      if (value <= bestValue) continue;
      best = at;
      bestValue = value;
      this.nextValues[move] = further;
    }
    this.outlooks[move] = bestValue + subject.slipRate * (total / (end / SLIDE_LENGTH) - bestValue);
    return best;
  }

  private learnBackTo(first: number, rate: number): void {
    const { network } = this;
    const { features, weights } = network;
    const step = (rate * this.lesson.step) / (features.length * UNIT);
    let later = Number.NaN;
    for (let move = this.last; move >= first; move--) {
      // What followed a slip says nothing about the model's move, so the news stops there.
      const news = later - (this.nextValues[move] as number) || 0;
      const value = network.evaluate(this.tops[move] as number, this.bottoms[move] as number);
      const error = (this.outlooks[move] as number) + news - value;
      const change = (step * error) | 0;
      for (let n = 0; n < features.length; n++) {
        const index = features[n] as number;
        weights[index] = (weights[index] as number) + change;
      }
      later = value + LAMBDA * error;
    }
    this.moves += this.last - first + 1;
  }
}
