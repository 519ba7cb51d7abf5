import type { Session } from '../engine/session.ts';
import type { Adviser } from './adviser.ts';
import type { MoveReview, ReviewSummary } from './review.ts';
import { summariseReview } from './summary.ts';

/** A whole review as plain data. */
export interface GameReview extends Omit<ReviewSummary, 'moves'> {
  readonly game: string;
  /** Only for a Fifteen with moves. */
  readonly tiles?: NonNullable<ReviewSummary['moves']>;
  readonly moves: readonly MoveReview[];
}

export function reviewSession(
  adviser: Adviser,
  session: Session,
  onMove?: (move: MoveReview) => void,
): GameReview {
  const moves: MoveReview[] = [];
  for (const move of adviser.review(session)) {
    moves.push(move);
    onMove?.(move);
  }
  const { game } = session.header;
  const { moves: tiles, ...summary } = summariseReview(game, moves);
  return { game, ...summary, ...(tiles && { tiles }), moves };
}
