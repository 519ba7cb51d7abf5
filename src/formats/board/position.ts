import type { Grid } from '../../board/grid.ts';
import { inputError } from '../../engine/inputError.ts';
import type { Rules } from '../../engine/rules.ts';
import { Session } from '../../engine/session.ts';

/** A game that plays on from a grid, adding no tiles. */
export function sessionAt(rules: Rules, board: Grid, seed?: string): Session {
  const session = new Session(rules, { size: board.length, board, seed });
  session.resume();
  return session;
}

/** The size of a board whose file gives both of its sides. */
export function sideOf(width: unknown, height: unknown): number {
  const [across, down] = [Number(width), Number(height)];
  if (across === down) return across;
  throw inputError('not-square', `expected a square board, found ${across}x${down}, which is not square`);
}
