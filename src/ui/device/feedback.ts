import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';

const TICK_MS = 8;

/** Haptics and sound for what happens on the board. */
export function giveFeedback({ shownGame, settings, navigation }: App): void {
  const hasSound = (): boolean => settings.get('sound');
  let wasOn = false;
  effect(() => {
    if (wasOn || !hasSound()) return;
    wasOn = true;
    // Without the module the game is merely silent.
    import('./sounds.ts').then(({ startSounds }) => shownGame.subscribe(startSounds(hasSound)), console.warn);
  });
  shownGame.subscribe((cue) => {
    const isByHand = navigation.isHome && !navigation.activity.isRunningByItself;
    const merges = cue.kind === 'turn' && cue.turn.events.some(({ type }) => type === 'merge');
    // Browsers refuse, and log an error, until the page has been touched.
    const mayVibrate = navigator.userActivation?.hasBeenActive ?? true;
    if (merges && isByHand && mayVibrate && settings.get('haptics')) navigator.vibrate?.(TICK_MS);
  });
}
