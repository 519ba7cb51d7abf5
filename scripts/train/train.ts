import type { Network } from '../../src/coach/2048/networks/network.ts';
import { Learner } from './learner.ts';
import { Random } from './random.ts';
import { playInBatches, type Run } from './run.ts';
import { SelfPlay } from './selfPlay.ts';

/** The share of the training after which the weights learn gently, so that they settle. */
const GENTLE_FROM = 5 / 8;
const GENTLE_RATE = 0.3;
const DRILL_RATE = 0.5;

/** Trains a network from nothing. It never sees beginners' boards, which would lower its score by a quarter. */
export function train(run: Run): Network {
  return learn(new Learner(), run, (selfPlay, game) =>
    selfPlay.playWithEndings(game < GENTLE_FROM * run.games ? 1 : GENTLE_RATE),
  );
}

/** Improves a trained network on the way to 16384. An untrained one would not know that tile's worth. */
export function drill(network: Network, run: Run): Network {
  return learn(new Learner(network), run, (selfPlay) => selfPlay.playWithDrills(DRILL_RATE));
}

function learn(learner: Learner, run: Run, play: (selfPlay: SelfPlay, game: number) => number): Network {
  const selfPlay = new SelfPlay(learner, new Random(run.seed));
  playInBatches(run, selfPlay, (game) => play(selfPlay, game));
  return learner.network;
}
