// The page loads this file, so it imports no search code.
import type { Bearings } from './corner/homeFinder.ts';

export const METHODS_2048 = ['strongest', 'corner'] as const;

/** `strongest`: for the highest score. `corner`: with the large tiles kept at home, as people play. */
export type Method2048 = (typeof METHODS_2048)[number];

/** The app and its reviews use the corner method on 4×4 alone. On other sizes it is the weaker. */
export function methodOnSize(size: number, chosen: Method2048 = 'corner'): Method2048 {
  return size === 4 ? chosen : 'strongest';
}

/** A player who keeps no home is not measured by one. */
export function methodOfReview(size: number, { keepsHome }: Bearings, chosen?: Method2048): Method2048 {
  return keepsHome ? methodOnSize(size, chosen) : 'strongest';
}
