import type { Summary } from '../../storage/savedGame.ts';
import { formatHundredths } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { gameName, scoreText } from '../gameNames.ts';
import type { StoredValues } from '../saving/storedValues.ts';
import { addDays } from './calendar.ts';
import { standingOf } from './history.ts';

function dayKey(game: string, date: string): string {
  return `streak/${game}/${date}`;
}

/** A game's own notes say that it is in the streak, so before it is deleted its day is noted apart. */
export function keepStreakDay(progress: StoredValues, { header, daily, inStreak }: Summary): void {
  if (daily && inStreak) progress.set(dayKey(header.game, daily), { at: Date.now() });
}

/** Tells of any date whether it counts for a game's streak. */
export function streakDays(
  summaries: Iterable<Summary>,
  progress: StoredValues,
  game: string,
): (date: string) => boolean {
  const days = new Set(
    [...summaries]
      .filter(({ header, inStreak }) => inStreak && header.game === game)
      .map(({ daily }) => daily),
  );
  return (date) => days.has(date) || !!progress.get(dayKey(game, date));
}

/** Days running up to `today`, which may still be to come. */
export function streakOf(counts: (date: string) => boolean, today: string): number {
  let streak = 0;
  for (let day = counts(today) ? today : addDays(today, -1); counts(day); day = addDays(day, -1)) streak++;
  return streak;
}

export function resultText(summary: Summary): string {
  const mark = standingOf(summary);
  const { tile, ms = summary.elapsed } = mark;
  const score = scoreText(summary.header, mark.score);
  const result = tile
    ? say('daily.resultWithTile', { score, tile })
    : say('daily.resultWithTime', { score, time: formatHundredths(ms) });
  return summary.header.assisted && mark !== summary.peaks.own
    ? say('daily.assistedResult', { result })
    : result;
}

export function dailyBoast(summary: Summary, count: number): string {
  return say('daily.boast', {
    game: gameName(summary.header),
    date: summary.daily,
    result: resultText(summary),
    count,
  });
}
