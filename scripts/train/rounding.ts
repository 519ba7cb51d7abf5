import { Network, WEIGHT_COUNT } from '../../src/coach/2048/networks/network.ts';
import { FEATURE_COUNT, listFeatures } from './features.ts';
import { GreedyGame } from './greedy.ts';
import { Random } from './random.ts';

/** In points of score. */
const FINE_STEP = 16;
const COARSE_STEP = 64;
const SURVEY_GAMES = 1000;
const COMMON_USES = 10;

/**
 * The network as it is shipped. Rounding is what lets the file fit 3 MB, and it costs strength only in
 * the few weights that play often uses, so those are rounded finely.
 */
export function roundForShipping(network: Network): Network {
  const uses = countUses(network);
  const weights = new Int16Array(WEIGHT_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const step = (uses[index] as number) >= COMMON_USES ? FINE_STEP : COARSE_STEP;
    const points = (network.weights[index] as number) * network.unit;
    const weight = Math.round(points / step) * (step / FINE_STEP);
    if (Math.abs(weight) > 0x7fff)
      throw new RangeError(`expected a weight that fits 16 bits, found ${weight}`);
    weights[index] = weight;
  }
  return new Network(weights, FINE_STEP);
}

function countUses(network: Network): Uint32Array {
  const uses = new Uint32Array(WEIGHT_COUNT);
  const features = new Int32Array(FEATURE_COUNT);
  const game = new GreedyGame(network, new Random(0));
  for (let played = 0; played < SURVEY_GAMES; played++) {
    game.open();
    while (game.playBest()) {
      listFeatures(game.top, game.bottom, features);
      for (const index of features) uses[index] = (uses[index] as number) + 1;
    }
  }
  return uses;
}
