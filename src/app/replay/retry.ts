import { isSameKind } from '../gameTraits.ts';
import type { Play } from '../play/play.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import type { Viewer } from './viewer.ts';

interface Parts {
  readonly play: Play;
  readonly savedGames: SavedGames;
}

/** Starts a new game from the position shown. Its player has seen what comes next, so it is assisted. */
export async function playFromHere({ play }: Parts, { game, source }: Viewer): Promise<void> {
  const session = game.session.copy(game.session.cursor);
  session.annotate({ assisted: true, startedAt: new Date().toISOString() });
  play.begin(session, { imported: source.notes.imported, retry: true });
}

/** Starts a new game from the same opening and, where there is a seed, with the same draws. */
export async function playSameDeal({ play, savedGames }: Parts, { source }: Viewer): Promise<void> {
  const session = source.session.copy(0);
  const { game, size, seed, board, target } = session.header;
  // A plain seeded deal from someone else is a fair game of the reader's own. A made-up position is not.
  const isPlainDeal = seed !== undefined && !board && target === undefined;
  const hasPlayedIt = [...(await savedGames.load()).values()].some(
    ({ header, imported, length }) =>
      !imported && length > 0 && header.seed === seed && isSameKind(header, { game, size }),
  );
  const retry = !source.notes.imported || (isPlainDeal && hasPlayedIt);
  session.annotate({ assisted: retry, startedAt: new Date().toISOString() });
  play.begin(session, { imported: source.notes.imported && !isPlainDeal, ...(retry && { retry }) });
}
