import { dailyDeal } from '../../app/play/dailyGame.ts';
import { calendarDate } from '../../app/results/calendar.ts';
import { dailyBoast, streakDays, streakOf } from '../../app/results/daily.ts';
import type { Summary } from '../../storage/savedGame.ts';
import type { Page } from '../page.ts';
import { appAddress, share } from './sharing.ts';

/** The link sets out that day's game, and gives none of its moves away. */
export function shareDaily({ savedGames, progress, notices }: Page, summary: Summary): Promise<void> {
  const { game, seed } = dailyDeal(summary.header.game, summary.daily as string);
  const streak = streakOf(streakDays(savedGames.summaries?.values() ?? [], progress, game), calendarDate());
  return share(
    notices,
    `${appAddress()}?${new URLSearchParams({ game, seed })}`,
    dailyBoast(summary, streak),
  );
}
