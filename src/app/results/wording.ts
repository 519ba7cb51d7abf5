import type { Mark } from '../../storage/fact.ts';
import { formatDay } from '../../text/dates.ts';
import { sentences } from '../../text/firstWords.ts';
import { formatHundredths } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { calendarDate } from '../calendar.ts';
import { gameName, scoreText } from '../gameNames.ts';
import type { Kind } from '../gameTraits.ts';
import type { Result } from '../saving/result.ts';

/** "1,200 points, highest tile 128", or "80 moves, 41.27". */
export function markText(
  kind: Kind,
  { score: count, tile, ms }: Mark,
  isAssisted = false,
  par?: number,
): string {
  const plain = scoreText(kind, count);
  const score = par === undefined ? plain : say('daily.againstPar', { score: plain, par });
  const timed = ms === undefined ? score : say('daily.resultWithTime', { score, time: formatHundredths(ms) });
  const result = tile ? say('daily.resultWithTile', { score, tile }) : timed;
  return isAssisted ? say('daily.assistedResult', { result }) : result;
}

export function decisionText(result: Result): string {
  const { decided } = result;
  return decided ? markText(result, decided, decided.isAssisted) : say('statistics.abandoned');
}

/** "March 1", with its year if that is not this one. */
export function dayName(date: string): string {
  const isThisYear = calendarDate().startsWith(date.slice(0, 4));
  return formatDay(date, { day: 'numeric', month: 'long', year: isThisYear ? undefined : 'numeric' });
}

/** "Tileslide daily 2048, March 1: 2,400 points (par 1,900). Streak: 3 days." */
export function dailyBoast(played: Result, streak: number, par?: number): string {
  const { score = 0, ms, isAssisted } = played.decided ?? {};
  const result = markText(played, { score, ms }, isAssisted, par);
  const boast = say('daily.boast', { game: gameName(played), date: dayName(played.daily as string), result });
  return sentences(boast, streak > 0 && say('daily.boastStreak', { count: streak }));
}
