import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { dateOfDeal, queryOfDaily } from '../../app/play/dailyGame.ts';
import { callHistory, RATION_MS } from './historyRation.ts';

/** An address is read once and then cleared, so that a reload resumes. */
export function takeAddress(): URL {
  const address = new URL(location.href);
  if (address.search || address.hash) history.replaceState(null, '', address.pathname);
  return address;
}

/** Keeps in the address what is not stored: the solver's board, or a daily game until it starts. */
export function keepAddress({ play, navigation }: App): void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const keep = (): void => {
    const { header } = play.game.value.session;
    const daily = !play.notes.value && dateOfDeal(header) ? queryOfDaily(header) : '';
    const query = navigation.activity.address ?? daily;
    const { pathname, search, hash } = location;
    clearTimeout(retry);
    if (query === search) return;
    retry = setTimeout(keep, RATION_MS);
    callHistory(() => history.replaceState(history.state, '', pathname + query + hash));
  };
  effect(keep);
  // Each entry of the browser's history has an address of its own.
  addEventListener('popstate', keep);
}
