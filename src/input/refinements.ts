import type { App } from '../app/app.ts';
import { ignoreSecondTaps } from './doubleTaps.ts';
import { listenForInterruptions } from './interruptions.ts';
import { listenForSpeedControls } from './speedControls.ts';
import { pressUnderThumbs } from './thumbedButtons.ts';

/** The listeners that no first move needs. `takesTaps` tells whether a tap can slide tiles at present. */
export function refineInput(app: App, takesTaps: () => boolean): void {
  const isSecondTap = ignoreSecondTaps(() =>
    [takesTaps(), app.playing.isPaused.peek(), app.shownGame.view.peek().canMove].join(),
  );
  pressUnderThumbs();
  listenForInterruptions(
    isSecondTap,
    () => app.coaching.state.peek() === 'autoplaying' && app.coaching.stop(),
  );
  listenForSpeedControls(app, takesTaps, isSecondTap);
}
