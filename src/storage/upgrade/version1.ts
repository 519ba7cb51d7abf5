import type { Session } from '../../engine/session.ts';
import type { OldGame, OldMark, OldNotes } from './oldValues.ts';

/**
 * Version 1 kept a peak's score and time alone, and read all else from wherever the cursor stood. The rest
 * is taken from the moves, undone ones included.
 */
export function notesFromVersion1({ session, notes }: OldGame): OldNotes {
  const { own, assisted } = notes.peaks;
  const end = session.copy();
  const completed = (mark: OldMark): OldMark => {
    const facts = factsAt(mark.score, end);
    return { ...mark, ...facts, ...(facts.outcome && { at: notes.updatedAt }) };
  };
  const peaks = { ...(own && { own: completed(own) }), ...(assisted && { assisted: completed(assisted) }) };
  return {
    ...notes,
    peaks,
    // Where every position is a peak, only a retry has had help from its first.
    ...(end.rules.target && assisted && !own && !notes.imported && { retry: true }),
    ...(notes.daily && (peaks.own?.outcome ?? peaks.assisted?.outcome) && { inStreak: true }),
  };
}

/** How the game stood at the last move that had not passed a score. */
function factsAt(score: number, end: Session): Pick<OldMark, 'tile' | 'outcome'> {
  // Without a target to grow to, a game has a peak only once it is won.
  if (!end.rules.target) return { outcome: 'win' };
  const walker = end.score > score ? walkedTo(score, end) : end;
  const { status, grid } = walker;
  return {
    tile: Math.max(...grid.flat()),
    ...((status === 'win' || status === 'lose') && { outcome: status }),
  };
}

function walkedTo(score: number, end: Session): Session {
  const walker = end.copy();
  walker.seek(0);
  while (walker.score <= score) walker.redo();
  walker.undo();
  return walker;
}
