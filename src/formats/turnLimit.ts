import { inputError } from '../engine/inputError.ts';
import { MAX_TURNS } from '../engine/session.ts';

export function checkTurnCount(turns: number): void {
  if (turns > MAX_TURNS) {
    throw inputError(
      'too-many-turns',
      `expected at most ${MAX_TURNS.toLocaleString('en')} turns, found a game beyond that limit`,
      { limit: MAX_TURNS },
    );
  }
}
