import { dailyDeal } from '../play/dailyGame.ts';
import { askCoach } from './client.ts';

/** Kept, since a browser shares only just after a tap, and Fifteen's par is a search. */
const known = new Map<string, number>();

/** The par of a day's game. Should the coach fail, there is none. */
export async function parOf(game: string, date: string): Promise<number | undefined> {
  const key = `${game}/${date}`;
  if (!known.has(key)) {
    const asked = askCoach((coach) => coach.par(game, dailyDeal(game, date).seed));
    await asked.then((par) => known.set(key, par), console.warn);
  }
  return known.get(key);
}
