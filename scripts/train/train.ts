import type { Network } from '../../src/coach/2048/network.ts';
import { Learner } from './learner.ts';
import { Random } from './random.ts';
import { SelfPlay } from './selfPlay.ts';

const REPORTS = 50;
/** The share of the run after which the weights learn gently, so that they settle. */
const GENTLE_FROM = 5 / 8;
const GENTLE_RATE = 0.3;

interface Progress {
  readonly games: number;
  readonly moves: number;
  /** Of the games since the report before. */
  readonly meanScore: number;
}

/** Trains a network from nothing. The same games and seed give the same weights. */
export function train(games: number, seed: number, report: (progress: Progress) => void): Network {
  const learner = new Learner();
  const selfPlay = new SelfPlay(learner, new Random(seed));
  const batch = Math.ceil(games / REPORTS);
  for (let first = 0; first < games; first += batch) {
    const end = Math.min(games, first + batch);
    let total = 0;
    for (let game = first; game < end; game++) {
      total += selfPlay.playRound(game < GENTLE_FROM * games ? 1 : GENTLE_RATE);
    }
    report({ games: end, moves: selfPlay.moves, meanScore: total / (end - first) });
  }
  return learner.network;
}
