import type { Session } from '../../engine/session.ts';
import type { Mark, Peaks, Summary } from '../../storage/savedGame.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';

/** The best of two marks. In a race, the fewest moves and the shortest time may come from different ones. */
export function better(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  if (!one || !other) return one ?? other;
  if (!traitsOf(kind.game).isRace) return one.score >= other.score ? one : other;
  const ms = Math.min(one.ms ?? Infinity, other.ms ?? Infinity);
  return { score: Math.min(one.score, other.score), ...(ms < Infinity && { ms }) };
}

function mergePeaks(kind: Kind, one: Peaks, other: Peaks): Peaks {
  const own = better(kind, one.own, other.own);
  const assisted = better(kind, one.assisted, other.assisted);
  return { ...(own && { own }), ...(assisted && { assisted }) };
}

/** Peaks only rise: taking help later does not cost a player what they reached alone. */
export function raisePeaks(peaks: Peaks, { header, score, hasWon }: Session, ms: number): Peaks {
  const { isRace } = traitsOf(header.game);
  if (isRace && !hasWon) return peaks;
  const mark = isRace ? { score, ms } : { score };
  return mergePeaks(header, peaks, header.assisted ? { assisted: mark } : { own: mark });
}

/** The games that count for a kind's bests and statistics. */
export function countedGames(summaries: Iterable<Summary>, kind: Kind): Summary[] {
  return [...summaries].filter(
    ({ header, imported, length }) => !imported && length > 0 && isSameKind(header, kind),
  );
}

export function bestsOf(games: readonly Summary[]): Peaks {
  return games.reduce<Peaks>((bests, { header, peaks }) => mergePeaks(header, bests, peaks), {});
}
