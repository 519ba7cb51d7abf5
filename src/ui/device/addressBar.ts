import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { dateOfDeal, queryOfDaily } from '../../app/play/dailyGame.ts';

const RETRY_MS = 1000;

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
    // A held key changes it more often than browsers allow. Chromium then does nothing, and Safari throws.
    retry = setTimeout(keep, RETRY_MS);
    try {
      history.replaceState(history.state, '', pathname + query + hash);
    } catch (error) {
      console.warn(error);
    }
  };
  effect(keep);
  // Each entry of the browser's history has an address of its own.
  addEventListener('popstate', keep);
}
