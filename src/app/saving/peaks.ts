import type { Session } from '../../engine/session.ts';
import type { Decision, Mark, Notes, Peaks } from '../../storage/savedGame.ts';
import { type Kind, traitsOf } from '../gameTraits.ts';

/** What a game or a result has earned. */
type Earned = Pick<Notes, 'peaks' | 'decided'>;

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

/** How a game was decided. Notes from before version 3 have peaks alone, of which a win came before a loss. */
export function decisionOf({ decided, peaks: { own, assisted } }: Earned): Decision | undefined {
  if (decided) return decided;
  const marks = [own, assisted].filter((mark) => mark?.outcome);
  const mark = marks.find((each) => each?.outcome === 'win') ?? marks[0];
  if (!mark) return undefined;
  // Only where tiles grow does play go on after a win.
  return { ...mark, isAssisted: mark !== own, isOver: mark.outcome === 'lose' || !mark.tile };
}

/** The first decision stands. A won game that can go on grows, until it is over or has its first help. */
function standing(first: Decision | undefined, later: Decision | undefined): Decision | undefined {
  if (!first || !later) return first ?? later;
  const grows = !first.isOver && later.isAssisted === first.isAssisted && later.score >= first.score;
  return grows && later.outcome === 'win' ? { ...later, at: first.at } : first;
}

/** What two copies of a game have earned between them. Where they disagree, `here` stands. */
export function mergeEarned(kind: Kind, here: Earned, other: Earned): Earned {
  const [first, later] = [decisionOf(here), decisionOf(other)];
  const decided = standing(first, later);
  // What another copy reached alone would be a best that no result shows.
  const own = first && decided === first ? here.peaks.own : higher(kind, here.peaks.own, other.peaks.own);
  const assisted = higher(kind, here.peaks.assisted, other.peaks.assisted);
  const peaks: Peaks = { ...other.peaks, ...here.peaks, own, assisted };
  return { peaks, decided };
}

/** Peaks only rise: taking help later does not cost a player what they reached alone. */
export function withPosition(earned: Earned, session: Session): Earned {
  const { header, status, canMove } = session;
  const isAssisted = !!header.assisted;
  const reached = traitsOf(header).markOf(session);
  const isDecided = status === 'win' || status === 'lose';
  const mark = reached && { ...reached, ...(isDecided && { outcome: status, at: Date.now() }) };
  return mergeEarned(header, earned, {
    peaks: { [isAssisted ? 'assisted' : 'own']: mark },
    decided: isDecided && mark ? { ...mark, isAssisted, isOver: !canMove } : undefined,
  });
}

/** The notes of two copies of one game, with all that either has earned. */
export function mergeNotes(kind: Kind, one: Notes, other: Notes): Notes {
  return {
    ...other,
    ...one,
    imported: one.imported && other.imported,
    elapsed: Math.max(one.elapsed, other.elapsed),
    updatedAt: Math.max(one.updatedAt, other.updatedAt),
    ...mergeEarned(kind, one, other),
  };
}
