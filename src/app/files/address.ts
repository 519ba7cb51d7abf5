import { Session } from '../../engine/session.ts';
import { isGameFragment } from '../../formats/isGameFragment.ts';
import { rulesOf } from '../../games/catalogue.ts';
import type { App } from '../app.ts';
import { open } from '../commands.ts';
import { FIRST_KIND } from '../gameTraits.ts';

/** Opens what an address asks for, and otherwise the game that was last played. */
export async function followAddress(app: App, { searchParams, hash }: URL): Promise<void> {
  const isFollowed = await followQuery(app, searchParams).catch((error) =>
    app.notices.refuse('open that address', error),
  );
  if (!isFollowed) await app.play.switchTo(app.currentGames.lastKind());
  await followFragment(app, hash);
}

export async function followFragment(app: App, hash: string): Promise<void> {
  if (isGameFragment(hash)) await open(app, hash, 'link');
}

async function followQuery({ play }: App, query: URLSearchParams): Promise<boolean> {
  const [game, size, seed, board] = ['game', 'size', 'seed', 'board'].map(
    (name) => query.get(name) ?? undefined,
  );
  if (board !== undefined) {
    const { readBoard } = await import('../../formats/boardText.ts');
    const { rules, header } = readBoard(board);
    const session = new Session(rules, { ...header, seed });
    session.resume();
    play.begin(session, { imported: true });
    return true;
  }
  if ((game ?? size ?? seed) === undefined) return false;
  const rules = rulesOf(game?.toLowerCase() ?? FIRST_KIND.game);
  // Making a session checks the size.
  const { header } = new Session(rules, { size: size === undefined ? FIRST_KIND.size : Number(size), seed });
  if (seed === undefined) await play.switchTo(header);
  else play.prepare(header);
  return true;
}
