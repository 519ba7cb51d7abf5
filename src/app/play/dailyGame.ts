import { type Header, USUAL_SIZE } from '../../engine/header.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { addDays, calendarDate } from '../results/calendar.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import type { Play } from './play.ts';

/** The seed is the date, so everyone gets the same deal. */
export function dailyDeal(game: string, date: string): Header & { readonly seed: string } {
  return { game, size: USUAL_SIZE, seed: `daily-${date}` };
}

/** The day whose deal this is, if that day has come anywhere on Earth. */
export function dateOfDeal({ size, seed }: Header): string | null {
  const date = (size === USUAL_SIZE && seed?.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1]) || '';
  return Date.parse(date) && addDays(date, 0) === date && date <= addDays(calendarDate(), 1) ? date : null;
}

/** The player's game of one day. Of lines that parted in two tabs, the one played last. */
export function dailyGameOf(summaries: Iterable<Summary>, game: string, date: string): Summary | undefined {
  return [...summaries]
    .filter(({ daily, header, length }) => daily === date && header.game === game && length > 0)
    .sort((a, b) => b.updatedAt - a.updatedAt)[0];
}

/** Goes back to a day's game, or sets it out, idle. */
export async function openDaily(
  play: Play,
  savedGames: SavedGames,
  game: string,
  date: string,
): Promise<void> {
  const played = dailyGameOf((await savedGames.load()).values(), game, date);
  if (played) await play.resume(played.id);
  else play.prepare(dailyDeal(game, date), { imported: false, daily: date });
}
