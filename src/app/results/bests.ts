import type { Session } from '../../engine/session.ts';
import type { Mark, Peaks, Summary } from '../../storage/savedGame.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';

export function better(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  return one && other ? traitsOf(kind).better(one, other) : (one ?? other);
}

function mergePeaks(kind: Kind, one: Peaks, other: Peaks): Peaks {
  const own = better(kind, one.own, other.own);
  const assisted = better(kind, one.assisted, other.assisted);
  return { ...(own && { own }), ...(assisted && { assisted }) };
}

/** Peaks only rise: taking help later does not cost a player what they reached alone. */
export function raisePeaks(peaks: Peaks, session: Session, ms: number): Peaks {
  const { header } = session;
  const mark = traitsOf(header).markOf(session, ms);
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
