import type { App } from '../app/app.ts';
import { ignoreSecondTaps } from './doubleTaps.ts';
import { closestTo } from './places.ts';
import { listenForSpeedControls } from './speedControls.ts';
import { pressUnderThumbs } from './thumbedButtons.ts';

const KEYS_OF_BUTTONS = ['Enter', ' '];
const KEYS_OF_FOCUS = ['Tab', 'Shift'];

/** Reports any touch, click or key, except those that move the focus or work autoplay's own controls. */
function listenForInterruptions(isSecondTap: () => boolean, onInterrupt: () => void): void {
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

/** The listeners that no first move needs. `takesTaps` tells whether a tap can slide tiles at present. */
export function refineInput(app: App, takesTaps: () => boolean): void {
  // A board that is being set up takes the same taps whether or not it has a move.
  const isOpen = (): boolean => app.navigation.activity.takesBoards || app.shownGame.view.peek().canMove;
  const isSecondTap = ignoreSecondTaps(() => [takesTaps(), app.playing.isPaused.peek(), isOpen()].join());
  pressUnderThumbs();
  listenForInterruptions(
    isSecondTap,
    () => app.coaching.state.peek() === 'autoplaying' && app.coaching.stop(),
  );
  listenForSpeedControls(app, takesTaps, isSecondTap);
}
