import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';

/** Makes Back close the sheet or the replay, by holding one extra history entry while either is open. */
export function catchBackButton({ sheet, viewer }: App): void {
  let entry: 'none' | 'held' | 'leaving' = 'none';
  const follow = (): void => {
    const isCovered = [sheet.value, viewer.value].some(Boolean);
    if (isCovered && entry === 'none') {
      entry = 'held';
      history.pushState(null, '');
    } else if (!isCovered && entry === 'held') {
      entry = 'leaving';
      history.back();
    }
  };
  effect(follow);
  addEventListener('popstate', () => {
    // Following a link to a fragment fires this too, and is no step back.
    if (location.hash) return;
    const wasHeld = entry === 'held';
    entry = 'none';
    if (wasHeld && sheet.value) sheet.value = null;
    else if (wasHeld) viewer.value = null;
    follow();
  });
}
