import type { Network } from '../../src/coach/2048/network.ts';
import { Learner } from './learner.ts';
import { Random } from './random.ts';
import { SelfPlay } from './selfPlay.ts';

const REPORTS = 50;
/** The share of the training after which the weights learn gently, so that they settle. */
const GENTLE_FROM = 5 / 8;
const GENTLE_RATE = 0.3;
const DRILL_RATE = 0.5;

interface Progress {
  readonly games: number;
  readonly moves: number;
  /** Of the games since the report before. */
  readonly meanScore: number;
}

/** The same games and seed give the same weights. */
export interface Run {
  readonly games: number;
  readonly seed: number;
  report(progress: Progress): void;
}

/** Trains a network from nothing. */
export function train(run: Run): Network {
  return learn(new Learner(), run, (selfPlay, game) =>
    selfPlay.playWithEndings(game < GENTLE_FROM * run.games ? 1 : GENTLE_RATE),
  );
}

/** Improves a trained network on the way to 16384. An untrained one would not know that tile's worth. */
export function drill(network: Network, run: Run): Network {
  return learn(new Learner(network), run, (selfPlay) => selfPlay.playWithDrills(DRILL_RATE));
}

function learn(
  learner: Learner,
  { games, seed, report }: Run,
  play: (selfPlay: SelfPlay, game: number) => number,
): Network {
  const selfPlay = new SelfPlay(learner, new Random(seed));
  const batch = Math.ceil(games / REPORTS);
  for (let first = 0; first < games; first += batch) {
    const end = Math.min(games, first + batch);
    let total = 0;
    for (let game = first; game < end; game++) total += play(selfPlay, game);
    report({ games: end, moves: selfPlay.moves, meanScore: total / (end - first) });
  }
  return learner.network;
}
