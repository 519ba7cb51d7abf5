import type { Direction } from '../board/direction.ts';
import type { Position } from '../engine/events.ts';
import type { App } from './app.ts';
import { traitsOf } from './gameTraits.ts';

export type Command = Direction | 'undo' | 'redo' | 'hint';

const VIEWER_STEPS: Partial<Record<Command, 1 | -1>> = { left: -1, undo: -1, right: 1, redo: 1 };

/** Carries out a key, a swipe or a button on whatever is shown. */
export function obey({ viewer, play, shownGame, coaching }: App, command: Command): void {
  if (viewer.value) {
    const step = VIEWER_STEPS[command];
    if (step) viewer.value.step(step);
  } else if (command === 'undo') play.undo();
  else if (command === 'redo') play.redo();
  else if (command === 'hint') void coaching.toggleHint();
  else if (shownGame.view.value.status !== 'idle' && !play.move({ direction: command, count: 1 })) {
    shownGame.cue({ kind: 'blocked', direction: command });
  }
}

export function tap({ viewer, play, shownGame }: App, at: Position): void {
  const { header, grid } = shownGame.view.value;
  const move = viewer.value ? null : traitsOf(header.game).tap?.(grid, at);
  if (move) play.move(move);
}

/** Opens a file or text, with readers that are fetched at the first need. */
export async function open(app: App, content: Blob | string, noun: 'file' | 'text' | 'link'): Promise<void> {
  try {
    const { openContent } = await import('./files/importing.ts');
    await openContent(app, content);
  } catch (error) {
    app.notices.refuse(`open that ${noun}`, error);
  }
}
