import type { Result } from '../../storage/result.ts';
import type { Mark, Peaks } from '../../storage/savedGame.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';

export function better(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  const either = one ?? other;
  return either && traitsOf(kind).better(either, other ?? either);
}

export function resultsOfKind(results: readonly Result[], kind: Kind): Result[] {
  return results.filter((result) => isSameKind(result, kind));
}

export function bestOf(results: readonly Result[], rank: keyof Peaks): Mark | undefined {
  return results.reduce<Mark | undefined>(
    (best, result) => better(result, best, result.peaks[rank]),
    undefined,
  );
}

/** Alone or not, and before an Undo or after. */
export function hasWon({ peaks: { own, assisted } }: Result): boolean {
  return own?.outcome === 'win' || assisted?.outcome === 'win';
}
