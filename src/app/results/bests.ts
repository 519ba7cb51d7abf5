import type { Mark, Peaks, Summary } from '../../storage/savedGame.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';

export function better(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  const either = one ?? other;
  return either && traitsOf(kind).better(either, other ?? either);
}

/** The games that count for a kind's bests. */
export function countedGames(summaries: Iterable<Summary>, kind: Kind): Summary[] {
  return [...summaries].filter(
    ({ header, imported, length }) => !imported && length > 0 && isSameKind(header, kind),
  );
}

export function bestOf(games: readonly Summary[], rank: keyof Peaks): Mark | undefined {
  return games.reduce<Mark | undefined>(
    (best, { header, peaks }) => better(header, best, peaks[rank]),
    undefined,
  );
}
