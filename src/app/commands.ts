import { isDirection } from '../board/direction.ts';
import type { Command } from './activity.ts';
import type { App } from './app.ts';

/** Hands a key, a swipe, a tap or a button to whatever is on screen. `moment` is its event's time stamp. */
export function obey({ navigation, play, shownGame }: App, command: Command, moment?: number): void {
  play.onceOpen(() => {
    if (!navigation.activity.obey(command, moment) && isDirection(command))
      shownGame.cue({ kind: 'blocked', direction: command });
  });
}
