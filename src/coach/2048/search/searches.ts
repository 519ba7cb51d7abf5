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

export function createSearches({ big, small }: Networks): Searches {
  return {
    big: big && new Expectimax(big, FURTHER_SCORE),
    survival: small && new Expectimax(small.survival, small.survival.subject),
    score3x3: small && new Expectimax(small.score3x3, small.score3x3.subject),
  };
}
