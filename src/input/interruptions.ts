import { closestTo } from './places.ts';

const KEYS_OF_BUTTONS = ['Enter', ' '];
const KEYS_OF_FOCUS = ['Tab', 'Shift'];

/** Reports any touch, click or key, except those that move the focus or work autoplay's own controls. */
export function listenForInterruptions(isSecondTap: () => boolean, onInterrupt: () => void): void {
  const isOnControl = (event: Event): boolean => closestTo(event, '.keeps-autoplay') !== null;
  // Only at `mousedown` is a single click told from the second of a pair.
  for (const type of ['pointerdown', 'mousedown'])
    addEventListener(type, (event) => isOnControl(event) || isSecondTap() || onInterrupt(), {
      capture: true,
    });
  addEventListener(
    'keydown',
    (event) =>
      KEYS_OF_FOCUS.includes(event.key) ||
      (isOnControl(event) && KEYS_OF_BUTTONS.includes(event.key)) ||
      onInterrupt(),
    { capture: true },
  );
}
