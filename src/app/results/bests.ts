import type { Mark } from '../../storage/fact.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';
import type { Result } from '../saving/result.ts';

export function better(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  const either = one ?? other;
  return either && traitsOf(kind).better(either, other ?? either);
}

export function resultsOfKind(results: readonly Result[], kind: Kind): Result[] {
  return results.filter((result) => isSameKind(result, kind));
}

export function bestOf(results: readonly Result[], rank: keyof Result['peaks']): Mark | undefined {
  return results.reduce<Mark | undefined>(
    (best, result) => better(result, best, result.peaks[rank]),
    undefined,
  );
}

/** Alone or not, and before an Undo or after. */
export function hasWon({ peaks: { own, assisted } }: Result): boolean {
  return !!(own?.hasWon || assisted?.hasWon);
}
