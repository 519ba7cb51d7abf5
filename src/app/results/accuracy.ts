import type { Session } from '../../engine/session.ts';
import type { Result } from '../../storage/result.ts';

/** Rounding must not make a game with faults look perfect, nor any game look like nothing. */
export function wholePercent(accuracy: number): number {
  return accuracy < 100 ? Math.min(99, Math.max(1, Math.round(accuracy))) : 100;
}

/** Whether a game stands where its result ended. Only a review of those moves is the result's. */
export function isAtItsEnd({ canMove, score, ms }: Session, { decided }: Result): boolean {
  return !canMove && score === decided?.score && (decided.ms ?? ms) === ms;
}
