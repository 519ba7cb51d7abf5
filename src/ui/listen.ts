import { obey } from '../app/commands.ts';
import { open } from '../app/files/open.ts';
import { type GameTraits, traitsOf } from '../app/gameTraits.ts';
import { listenForFiles } from '../input/files.ts';
import { listenForKeys } from '../input/keyboard.ts';
import { listenForPointers } from '../input/pointers.ts';
import type { Page } from './page.ts';
import { focusBoard } from './plain/bind.ts';

/** Turns keys, fingers and dropped files into commands. */
export function listenToPlayer(page: Page): void {
  const {
    navigation,
    shownGame: { view },
  } = page;
  const isLive = (): boolean => !navigation.sheet && navigation.activity.isHandsOn;
  const tapRule = (): GameTraits['tap'] =>
    isLive() && view.value.status !== 'idle' ? traitsOf(view.value.header).tap : undefined;

  listenForKeys((command, moment) => {
    // A sheet gives the focus back to its button, whose ring would stay lit all through the game.
    if (document.activeElement?.closest('.top-bar, .daily-button')) focusBoard();
    obey(page, command, moment);
  });
  listenForPointers(
    {
      wayOf: (tile) => tapRule()?.(view.value.grid, tile)?.direction,
      advised: () => navigation.activity.marks?.better,
      tap: (tile, moment) => isLive() && obey(page, { tap: tile }, moment),
      swipe: (direction, moment) => isLive() && obey(page, direction, moment),
    },
    isLive,
  );
  listenForFiles((content) => open(page, content, typeof content === 'string' ? 'text' : 'file'));

  const refine = (): Promise<void> =>
    import('../input/refinements.ts').then(
      ({ refineInput }) => refineInput(page, () => !!tapRule()),
      console.warn,
    );
  // Once the board has been painted.
  requestAnimationFrame(() => setTimeout(refine));
}
