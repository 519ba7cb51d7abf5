import { obey, tap } from '../app/commands.ts';
import { open } from '../app/files/open.ts';
import { listenForFiles } from '../input/files.ts';
import { listenForInterruptions } from '../input/interruptions.ts';
import { listenForKeys } from '../input/keyboard.ts';
import { listenForSwipes } from '../input/swipes.ts';
import { listenForTaps } from '../input/taps.ts';
import type { Page } from './page.ts';

/** Turns keys, fingers and dropped files into commands. */
export function listenToPlayer(page: Page): void {
  const { body } = document;
  const { navigation, coaching } = page;
  listenForKeys((command) => obey(page, command));
  listenForSwipes(
    body,
    () => !navigation.sheet && !navigation.viewer,
    (direction) => obey(page, direction),
  );
  listenForTaps(body, (at) => tap(page, at));
  listenForFiles((content) => open(page, content, typeof content === 'string' ? 'text' : 'file'));
  listenForInterruptions(() => coaching.activity.peek() === 'autoplaying' && coaching.stop());
}
