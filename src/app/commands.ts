import { type Direction, isDirection } from '../board/direction.ts';
import type { Move, Position } from '../engine/events.ts';
import type { App } from './app.ts';
import { traitsOf } from './gameTraits.ts';

export type Command = Direction | 'undo' | 'redo' | 'hint' | 'next';

type Parts = Pick<App, 'navigation' | 'play' | 'shownGame' | 'coaching' | 'settings' | 'isPaused'>;

const VIEWER_STEPS: Partial<Record<Command, 1 | -1>> = { left: -1, undo: -1, right: 1, redo: 1 };

/** Whether `next` would deal a board: with Speed controls, between two solves. */
export function canDealNext({ navigation, shownGame, settings }: Parts): boolean {
  const { header, canMove } = shownGame.view.value;
  return navigation.isPlaying && settings.get('speedControls') && traitsOf(header).isTimed && !canMove;
}

/** Carries out a key, a swipe or a button on whatever is shown. `moment` is its event's time stamp. */
export function obey(parts: Parts, command: Command, moment?: number): void {
  const { navigation, play, shownGame, coaching } = parts;
  const step = VIEWER_STEPS[command];
  if (navigation.viewer) {
    if (step) navigation.viewer.step(step);
    return;
  }
  play.onceOpen(() => {
    if (isDirection(command)) {
      if (shownGame.view.value.status === 'idle') play.start();
      else if (!move(parts, { direction: command, count: 1 }, moment))
        shownGame.cue({ kind: 'blocked', direction: command });
    } else if (!navigation.isPlaying) return;
    else if (command === 'hint') {
      play.takeUp();
      void coaching.toggleHint();
    } else if (command !== 'next') play[command]();
    else if (canDealNext(parts)) {
      if (play.notes.peek()) play.restart();
      play.start();
    }
  });
}

/** Slides a tile, and those between it and the gap. */
export function tap(parts: Parts, at: Position, moment?: number): void {
  parts.play.onceOpen(() => {
    const { header, grid } = parts.shownGame.view.value;
    if (!parts.navigation.viewer) move(parts, traitsOf(header).tap?.(grid, at), moment);
  });
}

/** Tells whether the input did anything. While the tiles are hidden, any input only ends the pause. */
function move(
  { navigation: { practice }, play, isPaused }: Parts,
  wanted: Move | null | undefined,
  moment?: number,
): boolean {
  if (!isPaused.peek()) return !!wanted && (practice ? practice.attempt(wanted) : play.move(wanted, moment));
  play.takeUp(moment);
  return true;
}
