import type { App } from '../app/app.ts';
import { ignoreSecondTaps } from './doubleTaps.ts';
import { listenForInterruptions } from './interruptions.ts';
import { listenForSpeedControls } from './speedControls.ts';
import { pressUnderThumbs } from './thumbedButtons.ts';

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
