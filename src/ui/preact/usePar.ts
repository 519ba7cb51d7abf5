import { useEffect, useState } from 'preact/hooks';
import { askCoach } from '../../app/coach/client.ts';
import { dailyDeal } from '../../app/play/dailyGame.ts';

/** The par of a day's game, once the coach has worked it out. Should that fail, there is none to show. */
export function usePar(game: string, date: string | undefined): number | undefined {
  const [pars, setPars] = useState<Readonly<Record<string, number>>>({});
  const key = `${game}/${date}`;
  useEffect(() => {
    if (!date) return;
    const asked = askCoach((coach) => coach.par(game, dailyDeal(game, date).seed));
    asked.then((par) => setPars((known) => ({ ...known, [key]: par })), console.warn);
  }, [game, date, key]);
  return pars[key];
}
