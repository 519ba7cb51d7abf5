import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import type { Cue } from '../../app/shownGame.ts';

const TICK_MS = 8;

/** Haptics and sound for what happens on the board. */
export function giveFeedback({ shownGame, settings, coaching, navigation }: App): void {
  let playSound: ((cue: Cue) => void) | undefined;
  effect(() => {
    if (!settings.get('sound') || playSound) return;
    // Without the module the game is merely silent.
    import('./sounds.ts').then((sounds) => (playSound = sounds.playSound), console.warn);
  });
  shownGame.subscribe((cue) => {
    if (settings.get('sound')) playSound?.(cue);
    const isByHand = coaching.activity.peek() !== 'autoplaying' && navigation.isPlaying;
    const merges = cue.kind === 'turn' && cue.turn.events.some(({ type }) => type === 'merge');
    // Browsers refuse, and log an error, until the page has been touched.
    const mayVibrate = navigator.userActivation?.hasBeenActive ?? true;
    if (merges && isByHand && mayVibrate && settings.get('haptics')) navigator.vibrate?.(TICK_MS);
  });
}
