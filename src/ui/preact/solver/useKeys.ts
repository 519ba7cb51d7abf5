import { useLayoutEffect } from 'preact/hooks';
import { areKeysElsewhere } from '../../../input/keyboard.ts';
import { closestTo } from '../../../input/places.ts';

/** Hears each key before the game does. `onKey` gives `false` for one that it has no use for. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => unknown): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey } = event;
      const pressesButton = (key === ' ' || key === 'Enter') && closestTo(event, 'button');
      if (ctrlKey || metaKey || altKey || pressesButton || areKeysElsewhere(event)) return;
      // Some layouts have their digits behind Shift, or in another script.
      const digit = /^Digit(\d)$/.exec(code)?.[1];
      if (onKey(digit && !event.shiftKey ? digit : key, event) !== false) event.preventDefault();
    };
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  });
}
