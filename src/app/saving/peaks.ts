import type { Session } from '../../engine/session.ts';
import type { Mark, Notes, Peaks } from '../../storage/savedGame.ts';
import { type Kind, traitsOf } from '../gameTraits.ts';

/** Two marks of one game as one. Nothing that either has reached is lost. */
function higher(kind: Kind, one: Mark | undefined, other: Mark | undefined): Mark | undefined {
  if (!one || !other) return one ?? other;
  const tile = Math.max(one.tile ?? 0, other.tile ?? 0);
  const at = Math.min(one.at ?? Infinity, other.at ?? Infinity);
  return {
    ...other,
    ...one,
    ...traitsOf(kind).better(one, other),
    ...(tile > 0 && { tile }),
    ...(other.outcome === 'win' && { outcome: other.outcome }),
    ...(at < Infinity && { at }),
  };
}

function mergePeaks(kind: Kind, one: Peaks, other: Peaks): Peaks {
  const own = higher(kind, one.own, other.own);
  const assisted = higher(kind, one.assisted, other.assisted);
  return { ...other, ...one, ...(own && { own }), ...(assisted && { assisted }) };
}

/** Peaks only rise: taking help later does not cost a player what they reached alone. */
export function raisePeaks(peaks: Peaks, session: Session): Peaks {
  const { header, status } = session;
  const reached = traitsOf(header).markOf(session);
  const isDecided = status === 'win' || status === 'lose';
  const mark = reached && { ...reached, ...(isDecided && { outcome: status, at: Date.now() }) };
  return mergePeaks(header, peaks, mark ? { [header.assisted ? 'assisted' : 'own']: mark } : {});
}

/** The mark that tells how a game went: a win before a loss, and one reached alone before one with help. */
export function resultOf({ own, assisted }: Peaks): Mark | undefined {
  const decided = [own, assisted].filter((mark) => mark?.outcome);
  return decided.find((mark) => mark?.outcome === 'win') ?? decided[0];
}

/** The notes of two copies of one game, with all that either has earned. */
export function mergeNotes(kind: Kind, one: Notes, other: Notes): Notes {
  return {
    ...other,
    ...one,
    imported: one.imported && other.imported,
    elapsed: Math.max(one.elapsed, other.elapsed),
    updatedAt: Math.max(one.updatedAt, other.updatedAt),
    peaks: mergePeaks(kind, one.peaks, other.peaks),
  };
}
