import type { Session } from '../../engine/session.ts';
import { type Assister, assistDeal, gamesOfDeal } from '../play/assistDeal.ts';
import { dateOfDeal, openDaily } from '../play/dailyGame.ts';
import type { Viewer } from './viewer.ts';

/** Starts a new game from the position shown. Its player has seen what comes next, so it is a retry. */
export async function playFromHere(parts: Assister, viewer: Viewer): Promise<void> {
  const { shown: game, source } = viewer;
  if (game.session.cursor === 0 && hasSameDeal(source.session)) return playSameDeal(parts, viewer);
  const session = game.session.copy(game.session.cursor);
  await assistDeal(parts, session.header);
  session.annotate({ startedAt: new Date().toISOString() });
  parts.play.begin(session, { imported: source.notes.imported, retry: true, movesTakenOver: session.cursor });
}

/** Without a seed, the tiles that followed the moves cannot be dealt again. */
export function hasSameDeal({ header, rules }: Session): boolean {
  return header.seed !== undefined || !rules.refill;
}

/** Starts a new game from the same opening, with the same draws. From someone else's, the player's own goes on. */
export async function playSameDeal(parts: Assister, { source }: Viewer): Promise<void> {
  const session = source.session.copy(0);
  const { header } = session;
  // A plain seeded deal from someone else is a fair game of the reader's own. A made-up position is not.
  const { imported } = source.notes;
  const isFair = imported && header.seed !== undefined && !header.board && header.target === undefined;
  const daily = isFair && dateOfDeal(header);
  const begun = isFair && (await gamesOfDeal(parts, header)).find(({ canMove }) => canMove);
  if (begun) return parts.play.resume(begun.id);
  if (daily) {
    await openDaily(parts, header.game, daily);
    return parts.play.start();
  }
  if (!imported) await assistDeal(parts, header);
  session.annotate({ assisted: false, startedAt: new Date().toISOString() });
  parts.play.begin(session, imported ? { imported: !isFair } : { imported, retry: true });
}
