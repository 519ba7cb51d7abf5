import { computed, effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';

/** Keeps the screen on while the board moves by itself. */
export function stayAwake({ navigation, isVisible }: App): void {
  // The browser takes the lock from a hidden page, so a page that shows again has to ask again.
  const isWatched = computed(() => isVisible.value && navigation.activity.isRunningByItself);
  effect(() => {
    if (!isWatched.value) return;
    // A low battery may refuse it, and then the screen dims as usual.
    const request = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void request?.then((lock) => lock?.release());
  });
}
