import { DIRECTIONS } from '../../board/direction.ts';
import type { Session } from '../../engine/session.ts';

export const ACTIONS = [...DIRECTIONS, 'undo', 'redo', 'quit'] as const;

export type Action = (typeof ACTIONS)[number];

export function perform(session: Session, action: Exclude<Action, 'quit'>, ms?: number): void {
  if (action === 'undo') session.undo();
  else if (action === 'redo') session.redo();
  else session.play({ direction: action, count: 1 }, ms);
}
