import { kindName } from '../../app/gameNames.ts';
import { dailyDeal } from '../../app/play/dailyGame.ts';
import { calendarDate } from '../../app/results/calendar.ts';
import { dailyBoast, resultText, streakDays, streakOf } from '../../app/results/daily.ts';
import { formatLink } from '../../formats/link/link.ts';
import { type SavedGame, type Summary, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { boardPicture } from './boardPicture.ts';
import { appAddress, share } from './sharing.ts';

function pictureOf({ looksFor }: Page, { header, grid }: Summary): Promise<File> {
  return boardPicture(grid, looksFor(header));
}

/** The link sets out that day's game, and gives none of its moves away. */
export async function shareDaily(page: Page, summary: Summary): Promise<void> {
  const { savedGames, progress, notices } = page;
  const { game, seed } = dailyDeal(summary.header.game, summary.daily as string);
  const streak = streakOf(streakDays(savedGames.summaries?.values() ?? [], progress, game), calendarDate());
  const url = `${appAddress()}?${new URLSearchParams({ game, seed })}`;
  return share(notices, url, dailyBoast(summary, streak), await pictureOf(page, summary));
}

/** A finished game: its result, its final board, and a link to its replay, or to the app if it is too long. */
export async function shareResult(page: Page, game: SavedGame): Promise<void> {
  const summary = summaryOf(game);
  if (summary.daily) return shareDaily(page, summary);
  const text = say('share.result', { kind: kindName(summary.header), result: resultText(summary) });
  return share(
    page.notices,
    appAddress() + (formatLink(game.session) ?? ''),
    text,
    await pictureOf(page, summary),
  );
}
