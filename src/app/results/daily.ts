import type { Result } from '../../storage/result.ts';
import { momentOf } from '../saving/attempts.ts';
import type { Saving } from '../saving/saving.ts';
import { addDays } from './calendar.ts';

type Parts = Pick<Saving, 'results' | 'progress'>;

/** The result of a day's game: the first that was decided, on whichever device, or else the latest try. */
export function dailyResultOf(results: readonly Result[], game: string, date: string): Result | undefined {
  const tries = results.filter((result) => result.daily === date && result.game === game);
  tries.sort((a, b) => (a.decided?.at ?? momentOf(a)) - (b.decided?.at ?? momentOf(b)));
  return tries.find(({ decided }) => decided) ?? tries.at(-1);
}

/** Tells of any date whether it counts for a game's streak. */
export function streakDays({ results, progress }: Parts, game: string): (date: string) => boolean {
  const days = new Set(
    results.all.filter((result) => result.inStreak && result.game === game).map(({ daily }) => daily),
  );
  // Version 2 noted a day there when its game was deleted.
  return (date) => days.has(date) || !!progress.get(`streak/${game}/${date}`);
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
