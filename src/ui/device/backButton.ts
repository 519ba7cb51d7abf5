import { effect } from '@preact/signals-core';
import type { Navigation } from '../../app/mode.ts';

/** Makes Back close the sheet or the replay, by holding one extra history entry while either is open. */
export function catchBackButton(navigation: Navigation): void {
  const { sheet } = navigation;
  let entry: 'none' | 'held' | 'leaving' = 'none';
  const follow = (): void => {
    const isCovered = [sheet.value, !navigation.isPlaying].some(Boolean);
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
    else if (wasHeld) navigation.showPlay();
    follow();
  });
}
