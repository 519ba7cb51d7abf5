import type { Play } from '../play/play.ts';
import type { Viewer } from './viewer.ts';

/** Starts a new game from the position shown. Its player has seen what comes next, so it is assisted. */
export function playFromHere(play: Play, { game, source }: Viewer): void {
  const session = game.session.copy(game.session.cursor);
  session.annotate({ assisted: true, startedAt: new Date().toISOString() });
  play.begin(session, { imported: source.notes.imported });
}

/** Starts a new game from the same opening and, where there is a seed, with the same draws. */
export function playSameDeal(play: Play, { source }: Viewer): void {
  const session = source.session.copy(0);
  const { imported } = source.notes;
  const { seed, board, target } = session.header;
  // A plain seeded deal from someone else is a fair game of the reader's own. A made-up position is not.
  const isPlainDeal = seed !== undefined && !board && target === undefined;
  session.annotate({ assisted: !imported, startedAt: new Date().toISOString() });
  play.begin(session, { imported: imported && !isPlainDeal });
}
