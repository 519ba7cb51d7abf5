import type { Direction } from '../board/direction.ts';
import type { Position } from '../engine/events.ts';
import type { App } from './app.ts';
import { traitsOf } from './gameTraits.ts';

export type Command = Direction | 'undo' | 'redo' | 'hint';

type Parts = Pick<App, 'navigation' | 'play' | 'shownGame' | 'coaching'>;

const VIEWER_STEPS: Partial<Record<Command, 1 | -1>> = { left: -1, undo: -1, right: 1, redo: 1 };

/** Carries out a key, a swipe or a button on whatever is shown. `moment` is its event's time stamp. */
export function obey(parts: Parts, command: Command, moment?: number): void {
  const { navigation, play, shownGame, coaching } = parts;
  const step = VIEWER_STEPS[command];
  if (navigation.viewer) {
    if (step) navigation.viewer.step(step);
    return;
  }
  play.onceOpen(() => {
    if (command === 'undo') play.undo();
    else if (command === 'redo') play.redo();
    else if (command === 'hint') void coaching.toggleHint();
    else if (shownGame.view.value.status !== 'idle' && !play.move({ direction: command, count: 1 }, moment)) {
      shownGame.cue({ kind: 'blocked', direction: command });
    }
  });
}

export function tap({ navigation, play, shownGame }: Parts, at: Position, moment?: number): void {
  play.onceOpen(() => {
    const { header, grid } = shownGame.view.value;
    const move = navigation.isPlaying && traitsOf(header).tap?.(grid, at);
    if (move) play.move(move, moment);
  });
}
