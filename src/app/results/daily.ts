import type { Summary } from '../../storage/savedGame.ts';
import { formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { gameName, scoreText } from '../gameNames.ts';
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

export function dailyResult(summary: Summary): string {
  const { header, score, elapsed } = summary;
  const facts = { score: scoreText(header, score), time: formatTime(elapsed), tile: highestTile(summary) };
  const result = say(traitsOf(header).words.dailyResult, facts);
  return header.assisted ? say('daily.assistedResult', { result }) : result;
}

export function dailyBoast(summary: Summary, count: number): string {
  return say('daily.boast', {
    game: gameName(summary.header),
    date: summary.daily,
    result: dailyResult(summary),
    count,
  });
}
