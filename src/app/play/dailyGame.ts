import { type Header, USUAL_SIZE } from '../../engine/header.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { addDays, calendarDate } from '../calendar.ts';
import { dailyResultOf } from '../results/daily.ts';
import { counts } from '../saving/factOf.ts';
import type { Saving } from '../saving/saving.ts';
import type { Play } from './play.ts';

/** The seed is the date, so everyone gets the same deal. */
export function dailyDeal(game: string, date: string): Header & { readonly seed: string } {
  return { game, size: USUAL_SIZE, seed: `daily-${date}` };
}

/** The query of the address that opens a daily deal. */
export function queryOfDaily({ game, seed }: Header): string {
  return `?game=${game}&seed=${seed}`;
}

/** The day whose deal this is, if that day has come anywhere on Earth. */
export function dateOfDeal({ size, seed, board, target }: Header): string | null {
  const isPlain = size === USUAL_SIZE && !board && target === undefined;
  const date = (isPlain && seed?.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1]) || '';
  return Date.parse(date) && addDays(date, 0) === date && date <= addDays(calendarDate(), 1) ? date : null;
}

/** The game behind a result, unless it has been deleted. Of lines that parted, the one played last. */
export function gameOfResult({ savedGames }: Saving, id: string): Summary | undefined {
  return [...(savedGames.summaries?.values() ?? [])]
    .filter((game) => counts(game) && game.attempt === id)
    .sort((a, b) => b.updatedAt - a.updatedAt)[0];
}

/** Goes back to a day's game, or sets it out, idle. A day has one result, so after a delete it is a retry. */
export async function openDaily(
  parts: Saving & { readonly play: Play },
  game: string,
  date: string,
): Promise<void> {
  const { play, results } = parts;
  await results.load();
  const result = dailyResultOf(results.all, game, date);
  const played = result && gameOfResult(parts, result.id);
  if (played) await play.resume(played.id);
  else
    play.prepare(dailyDeal(game, date), { imported: false, ...(result ? { retry: true } : { daily: date }) });
}
