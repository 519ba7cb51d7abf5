import type { Approach } from '../../coach/approach.ts';
import type { Move } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import { askCoach, askHint } from '../coach/client.ts';

const HINTED_MOVES = 8;

/** A copy of a game at its cursor, in which the likely line after a move is there to be redone. */
export async function likelyLineAfter(game: Session, move: Move, approach: Approach): Promise<Session> {
  const { cursor, grid, header, rules } = game;
  const line = game.copy(cursor);
  if (rules.refill) {
    const steps = await askCoach((coach) => coach.likelyLine(header.game, grid, move.direction, approach));
    for (const { direction, spawn } of steps) {
      line.play({ direction, count: 1 }, undefined, { opening: () => [], refill: () => spawn });
    }
  } else {
    // Without luck, the likely line is the coach's own.
    for (let next: Move | null = move; next && line.length - cursor < HINTED_MOVES && line.play(next); ) {
      const hint = await askHint(header.game, line.grid, approach);
      next = hint && { direction: hint.direction, count: 1 };
    }
  }
  line.seek(cursor);
  return line;
}
