import { calendarDate } from '../../app/calendar.ts';
import { parOf } from '../../app/coach/par.ts';
import { kindName } from '../../app/gameNames.ts';
import { traitsOf } from '../../app/gameTraits.ts';
import { dailyDeal, gameOfResult, queryOfDaily } from '../../app/play/dailyGame.ts';
import { isAlone } from '../../app/results/achievements.ts';
import { streakDays, streakWith } from '../../app/results/daily.ts';
import { dailyBoast, markText } from '../../app/results/wording.ts';
import type { Result } from '../../app/saving/result.ts';
import { formatLink } from '../../formats/link/link.ts';
import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { boardPicture } from './boardPicture.ts';
import { appAddress, share } from './sharing.ts';

/** The link sets out that day's game, and gives none of its moves away. */
export async function shareDaily(page: Page, result: Result): Promise<void> {
  const [game, date] = [result.game, result.daily as string];
  const streak = streakWith(streakDays(page, game), date, calendarDate());
  const url = appAddress() + queryOfDaily(dailyDeal(game, date));
  const played = gameOfResult(page, result.id);
  // A board that has been played on since would show another result.
  const isAsItEnded = played && played.score === result.decided?.score;
  const picture = isAsItEnded ? await boardPicture(played.grid, page.looksFor(result)) : undefined;
  return share(page.notices, url, dailyBoast(result, streak, await parOf(game, date)), picture);
}

/** A finished game as it stands: its score, its board, and a link to its replay, or to the app if it is too long. */
export async function shareResult(page: Page, game: SavedGame): Promise<void> {
  const { session, notes } = game;
  const { header, grid } = session;
  const attempt = page.results.of(notes);
  if (attempt?.daily) return shareDaily(page, attempt);
  const result = markText(header, traitsOf(header).markOf(session), !isAlone(summaryOf(game), attempt));
  const text = say('share.result', { kind: kindName(header), result });
  const picture = await boardPicture(grid, page.looksFor(header));
  return share(page.notices, appAddress() + (formatLink(session) ?? ''), text, picture);
}
