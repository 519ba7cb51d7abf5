import type { Network } from '../networks/network.ts';
import { FURTHER_SCORE } from '../networks/outlook.ts';
import type { SmallJudges } from '../networks/smallJudges.ts';
import { Expectimax } from './expectimax.ts';

/** Those that have arrived. */
export interface Networks {
  readonly big: Network | null;
  readonly small: SmallJudges | null;
}

/** A search over each of them. */
export type Searches = Readonly<Record<'big' | keyof SmallJudges, Expectimax | null>>;

/** A search has megabytes of room to work in, so each network keeps the one. */
const searches = new WeakMap<object, Expectimax>();

function searchOver(...[network, outlook]: ConstructorParameters<typeof Expectimax>): Expectimax {
  if (!searches.has(network)) searches.set(network, new Expectimax(network, outlook));
  return searches.get(network) as Expectimax;
}

export function createSearches({ big, small }: Networks): Searches {
  return {
    big: big && searchOver(big, FURTHER_SCORE),
    survival: small && searchOver(small.survival, small.survival.subject),
    score3x3: small && searchOver(small.score3x3, small.score3x3.subject),
  };
}
