import { useEffect, useState } from 'preact/hooks';
import { parOf } from '../../app/coach/par.ts';

/** The par of a day's game, once the coach has worked it out. Should that fail, there is none to show. */
export function usePar(game: string, date: string | undefined): number | undefined {
  const [pars, setPars] = useState<Readonly<Record<string, number | undefined>>>({});
  const key = `${game}/${date}`;
  useEffect(() => {
    if (date) void parOf(game, date).then((par) => setPars((known) => ({ ...known, [key]: par })));
  }, [game, date, key]);
  return pars[key];
}
