import { addDays } from '../calendar.ts';
import type { Result } from '../saving/result.ts';
import type { Saving } from '../saving/saving.ts';

export function dailyResultOf(results: readonly Result[], game: string, date: string): Result | undefined {
  return results.find((result) => result.daily === date && result.game === game);
}

/** Tells of any date whether it counts for a game's streak. */
export function streakDays({ results }: Pick<Saving, 'results'>, game: string): (date: string) => boolean {
  const days = new Set(
    results.all.filter((result) => result.game === game).map(({ streakDay }) => streakDay),
  );
  return (date) => days.has(date);
}

/** Days running up to `today`, which may still be to come. */
export function streakOf(counts: (date: string) => boolean, today: string): number {
  let streak = 0;
  for (let day = counts(today) ? today : addDays(today, -1); counts(day); day = addDays(day, -1)) streak++;
  return streak;
}

/** The length of the running streak if `date` is one of its days, and otherwise 0. */
export function streakWith(counts: (date: string) => boolean, date: string, today: string): number {
  const streak = streakOf(counts, today);
  const last = counts(today) ? today : addDays(today, -1);
  return date <= last && date > addDays(last, -streak) ? streak : 0;
}
