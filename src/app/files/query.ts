import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { fetchPart } from '../fetchPart.ts';
import { FIRST_KIND } from '../gameTraits.ts';
import { dateOfDeal, openDaily } from '../play/dailyGame.ts';
import type { Importer } from './importing.ts';

const GAME_NAMES = ['game', 'size', 'seed', 'board'];

/** Other sites add names of their own to a link, such as `utm_source`. */
export function asksForNothing(query: URLSearchParams): boolean {
  return !['solve', ...GAME_NAMES].some((name) => query.has(name));
}

/** Tells whether the query asks for a game to play. */
export async function followQuery(parts: Importer, query: URLSearchParams): Promise<boolean> {
  const { play, currentGames } = parts;
  if (query.has('solve')) {
    (await fetchPart(import('../solver/fromText.ts'))).followSolverQuery(parts, query);
    return false;
  }
  const [game, size, seed, board] = GAME_NAMES.map((name) => query.get(name) ?? undefined);
  if (board !== undefined) {
    const { readBoard } = await fetchPart(import('../../formats/board/boardText.ts'));
    const { rules, header, grid } = readBoard(board);
    const session = new Session(rules, { ...header, board: grid, seed });
    session.resume();
    play.begin(session, { imported: true });
    return true;
  }
  if ((game ?? size ?? seed) === undefined) return false;
  const rules = rulesOf(game?.toLowerCase() ?? FIRST_KIND.game);
  // A seed names one deal only at one size, so it does not follow the size in progress.
  const usual = seed === undefined ? currentGames.lastKind(rules.name) : FIRST_KIND;
  // Making a session checks the size.
  const { header } = new Session(rules, { size: size === undefined ? usual.size : Number(size), seed });
  const date = dateOfDeal(header);
  if (date) await openDaily(parts, header.game, date);
  else if (seed === undefined) await play.switchTo(header);
  else play.prepare(header);
  return true;
}
