import type { Grid } from '../board/grid.ts';
import type { Rules } from '../engine/rules.ts';
import { Session } from '../engine/session.ts';

/** A game that plays on from a grid, adding no tiles. */
export function sessionAt(rules: Rules, board: Grid): Session {
  const session = new Session(rules, { size: board.length, board });
  session.resume();
  return session;
}
