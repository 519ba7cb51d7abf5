import { expect } from 'vitest';
import { Session } from '../../src/engine/session.ts';
import { grid } from './grids.ts';

/** Turns are words such as `up`, or `up2` for two tiles. */
export function play(rules, text, turns) {
  const board = grid(text);
  const session = new Session(rules, { size: board.length, board });
  session.resume();
  for (const [, direction, count] of turns.matchAll(/([a-z]+)(\d?)/g)) {
    expect(session.play({ direction, count: Number(count || 1) })).not.toBeNull();
  }
  return session;
}
