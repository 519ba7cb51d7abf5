import { closestTo } from './places.ts';

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 32;

/** Buttons whose press puts its own undoing under the finger: a sheet's backdrop, or Cancel. */
const SELF_CANCELLING = '[aria-haspopup], .menu-button, .ask-coach';

/** Makes one press of a double tap on such a button. */
export function ignoreSecondTaps(): void {
  let first: MouseEvent | null = null;
  const forget = (): void => {
    first = null;
  };
  const onClick = (event: MouseEvent): void => {
    if (event.detail && first && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS) {
      forget();
      event.preventDefault();
      event.stopPropagation();
    } else first = event.detail && closestTo(event, SELF_CANCELLING) ? event : null;
  };
  addEventListener('click', onClick, { capture: true });
  // Anything else in between makes two taps of them.
  addEventListener('pointerdown', ({ x, y }) => {
    if (first && Math.hypot(x - first.x, y - first.y) > SAME_SPOT_PX) forget();
  });
  for (const type of ['keydown', 'popstate']) addEventListener(type, forget);
}
