import { USUAL_SIZE } from '../../engine/header.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { counted, formatTime, scoreText } from '../../text/numbers.ts';
import { type App, showPlay } from '../app.ts';
import { traitsOf } from '../gameTraits.ts';
import { highestTile, historyOf } from './history.ts';

/** The date on the player's own calendar, `YYYY-MM-DD`. */
export function calendarDate(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

export function isDecided({ status }: Summary): boolean {
  return status === 'win' || status === 'lose';
}

export interface Daily {
  readonly today: Summary | undefined;
  /** Days running on which the daily game was won or played out. Today may still be to come. */
  readonly streak: number;
}

export function dailyOf(summaries: Iterable<Summary>, game: string, date: string): Daily {
  const dailies = historyOf(summaries).filter(({ daily, header }) => daily && header.game === game);
  const decided = new Set(dailies.filter(isDecided).map(({ daily }) => daily));
  let streak = 0;
  for (let day = decided.has(date) ? date : dayBefore(date); decided.has(day); day = dayBefore(day)) streak++;
  return { today: dailies.find(({ daily }) => daily === date), streak };
}

/** Starts the day's game, or goes back to it. The seed is the date, so everyone gets the same one. */
export async function playDaily(app: App, game: string, date: string): Promise<void> {
  const { today } = dailyOf((await app.savedGames.load()).values(), game, date);
  if (today) await app.play.resume(today.id);
  else {
    app.play.prepare({ game, size: USUAL_SIZE, seed: `daily-${date}` }, { imported: false, daily: date });
    app.play.start();
  }
  showPlay(app);
}

export function dailyResult(summary: Summary): string {
  const { header, score, elapsed } = summary;
  const detail = traitsOf(header.game).isRace ? formatTime(elapsed) : `highest tile ${highestTile(summary)}`;
  return `${scoreText(header, score)}, ${detail}${header.assisted ? ', assisted' : ''}`;
}

export function dailyBoast(summary: Summary, streak: number): string {
  const { title } = traitsOf(summary.header.game);
  return `Tileslide daily ${title}, ${summary.daily}: ${dailyResult(summary)}. Streak: ${counted(streak, 'day')}.`;
}
