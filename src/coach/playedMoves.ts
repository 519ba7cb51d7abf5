import type { Grid } from '../board/grid.ts';
import type { Move } from '../engine/events.ts';
import type { Session } from '../engine/session.ts';

export interface PlayedMove extends Move {
  /** From 1. */
  readonly move: number;
  readonly before: Grid;
  readonly after: Grid;
  readonly scoreBefore: number;
  readonly ms: number | undefined;
}

/** The moves up to the cursor, walked on a copy of the session. */
export function* playedMoves(session: Session): Generator<PlayedMove> {
  const walker = session.copy(session.cursor);
  walker.seek(0);
  let before = walker.grid;
  while (walker.cursor < walker.length) {
    const { direction, count, ms } = walker.line.at(walker.cursor);
    const scoreBefore = walker.score;
    walker.redo();
    const after = walker.grid;
    yield { move: walker.cursor, direction, count, before, after, scoreBefore, ms };
    before = after;
  }
}
