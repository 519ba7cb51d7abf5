import { Network, WEIGHT_COUNT } from '../../src/coach/2048/networks/network.ts';
import { FEATURE_COUNT, listFeatures } from './features.ts';

/** Fine enough for the smallest steps, while the value of any board still fits 32 bits. */
const UNIT = 1 / 1024;

/**
 * Temporal-coherence learning (Jaśkowski 2016): each weight learns at its own pace, quickly while its
 * errors agree in sign and slowly once they cancel out.
 */
export class Learner {
  readonly network = new Network(new Int32Array(WEIGHT_COUNT), UNIT);
  /** For each weight, the sum of its errors and then the sum of their sizes. Equal sums mean full pace. */
  private readonly errors = new Float32Array(2 * WEIGHT_COUNT).fill(1);
  private readonly features = new Int32Array(FEATURE_COUNT);

  /** Starts from nothing, or from a network, with every weight at full pace again. */
  constructor(start?: Network) {
    if (start)
      this.network.weights.set(Int32Array.from(start.weights, (weight) => (weight * start.unit) / UNIT));
  }

  /** Moves a board's value towards `target`, and returns the value that it then has. */
  learn(top: number, bottom: number, target: number, rate: number): number {
    const { errors, features, network } = this;
    const { weights } = network;
    const value = network.evaluate(top, bottom);
    const error = target - value;
    const size = Math.abs(error);
    const step = (rate * error) / (FEATURE_COUNT * UNIT);

    listFeatures(top, bottom, features);
    let changed = 0;
    for (let n = 0; n < FEATURE_COUNT; n++) {
      const index = features[n] as number;
      const net = errors[2 * index] as number;
      const gross = errors[2 * index + 1] as number;
      const change = ((step * Math.abs(net)) / gross) | 0;
      weights[index] = (weights[index] as number) + change;
      errors[2 * index] = net + error;
      errors[2 * index + 1] = gross + size;
      changed += change;
    }
    return value + changed * UNIT;
  }
}
