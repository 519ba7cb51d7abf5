import { BOTTOM, GAIN, SLIDE_LENGTH, TOP } from '../../src/coach/2048/bitboard.ts';
import { valueOfSlide } from '../../src/coach/2048/outlook.ts';
import { SCORE_3X3, SURVIVAL } from '../../src/coach/2048/smallJudges.ts';
import { SmallNetwork, type Subject } from '../../src/coach/2048/smallNetwork.ts';
import { FastGame } from './fastGame.ts';
import { Random } from './random.ts';
import { favouriteSlide, tidinessOf } from './ruleOfThumb.ts';
import { playInBatches, type Run } from './run.ts';

interface Recipe {
  readonly subject: Subject;
  /** The network's sum on every board before training. Optimism makes it try everything. */
  readonly firstSum: number;
  /** How far the sum moves for an error of 1 in the value, when training begins. */
  readonly step: number;
  /** Each game is played by one of these, so that the network meets untidy boards too. */
  readonly players: readonly { readonly slipRate: number; readonly byRuleOfThumb?: boolean }[];
  /** How often each game is taken up again from its later half. */
  readonly restarts: number;
  /** The shipped weights are multiples of this. */
  readonly unit: number;
}

export const RECIPES = {
  safety: {
    subject: SURVIVAL,
    firstSum: 2000,
    step: 1500,
    players: [
      { slipRate: 0.02 },
      { slipRate: 0.05 },
      { slipRate: 0.12 },
      { slipRate: 0.25 },
      { slipRate: 0.04, byRuleOfThumb: true },
      { slipRate: 0.1, byRuleOfThumb: true },
    ],
    restarts: 6,
    unit: 24,
  },
  '3x3': {
    subject: SCORE_3X3,
    firstSum: 2000,
    step: 0.5,
    players: [{ slipRate: 0 }, { slipRate: 0 }, { slipRate: 0.02 }, { slipRate: 0.15 }],
    restarts: 4,
    unit: 12,
  },
} as const satisfies Record<string, Recipe>;

/** Fine enough for the smallest steps, while the sum of any board still fits 32 bits. */
const UNIT = 1 / 16384;
/** How much of a board's target comes from what followed, rather than from the next estimate. */
const LAMBDA = 0.5;
/** More than a game can last without a tile above 32768. */
const LONGEST_GAME = 1 << 17;

/** Trains a small judge from nothing, by temporal differences. */
export function trainSmallJudge(recipe: Recipe, run: Run): SmallNetwork {
  const trainer = new Trainer(recipe, new Random(run.seed));
  // The pace falls evenly to nothing, so that the weights settle.
  playInBatches(run, trainer, (game) => trainer.playWithRestarts(1 - game / run.games));
  return trainer.network;
}

/** The judge as it is shipped. The coarser its unit, the smaller its file. */
export function roundSmallJudge({ subject, weights, unit }: SmallNetwork, newUnit: number): SmallNetwork {
  const rounded = Int16Array.from(weights, (weight) => Math.round((weight * unit) / newUnit));
  return new SmallNetwork(subject, rounded, newUnit);
}

class Trainer {
  /** How many moves have been learnt from. */
  moves = 0;
  readonly network: SmallNetwork;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly game: FastGame;
  /** The boards of the latest game. A restart writes over those that followed its position. */
  private readonly tops = new Int32Array(LONGEST_GAME);
  private readonly bottoms = new Int32Array(LONGEST_GAME);
  /** For each, what the subject's own player would have made of its spawn, whoever was playing. */
  private readonly outlooks = new Float64Array(LONGEST_GAME);
  /** For each, the value that the next board had when it was chosen; NaN unless it was the best. */
  private readonly nextValues = new Float64Array(LONGEST_GAME);
  private last = 0;

  constructor(recipe: Recipe, random: Random) {
    const { subject, firstSum } = recipe;
    const weights = new Int32Array(subject.weightCount).fill(firstSum / UNIT / subject.featureCount);
    this.recipe = recipe;
    this.random = random;
    this.game = new FastGame(random, subject.size);
    this.network = new SmallNetwork(subject, weights, UNIT);
  }

  /** Returns the score of the game itself. */
  playWithRestarts(rate: number): number {
    this.game.open();
    const score = this.playFrom(0);
    this.learnBackTo(0, rate);
    for (let restart = 0; restart < this.recipe.restarts; restart++) {
      const first = this.last - this.random.below(this.last >> 1);
      this.game.board = [this.tops[first] as number, this.bottoms[first] as number];
      this.playFrom(first);
      this.learnBackTo(first, rate);
    }
    return score;
  }

  private playFrom(first: number): number {
    const { game, network, random } = this;
    const { slides } = game;
    const { subject, players } = this.recipe;
    const player = players[random.below(players.length)] as Recipe['players'][number];
    let score = 0;
    for (let move = first; ; move++) {
      this.last = move;
      this.tops[move] = game.top;
      this.bottoms[move] = game.bottom;
      const end = game.deal();
      const legal = end / SLIDE_LENGTH;
      let total = 0;
      let best = 0;
      let bestValue = 0;
      let bestFurther = 0;
      for (let at = 0; at < end; at += SLIDE_LENGTH) {
        const further = network.evaluate(slides[at + TOP] as number, slides[at + BOTTOM] as number);
        const value = valueOfSlide(subject, slides[at + GAIN] as number, further);
        total += value;
        if (value <= bestValue) continue;
        best = at;
        bestValue = value;
        bestFurther = further;
      }
      this.outlooks[move] = legal && bestValue + subject.slipRate * (total / legal - bestValue);
      if (legal === 0) return score;

      let chosen = player.byRuleOfThumb ? favouriteSlide(slides, end, tidinessOf) : best;
      if (random.fraction() < player.slipRate) chosen = SLIDE_LENGTH * random.below(legal);
      this.nextValues[move] = chosen === best ? bestFurther : Number.NaN;
      game.slide(chosen);
      score += game.gain;
    }
  }

  private learnBackTo(first: number, rate: number): void {
    const { network } = this;
    const { features, weights } = network;
    const step = (rate * this.recipe.step) / (features.length * UNIT);
    let later = Number.NaN;
    for (let move = this.last; move >= first; move--) {
      // What followed a slip says nothing about the best move, so the news stops there.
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
