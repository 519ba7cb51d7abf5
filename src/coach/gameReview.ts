import type { Session } from '../engine/session.ts';
import type { Adviser } from './adviser.ts';
import { coachOf } from './catalogue.ts';
import { EMPTY_SUMMARY, type MoveReview, type ReviewSummary } from './review.ts';

/** A whole review as plain data. */
export interface GameReview extends ReviewSummary {
  readonly game: string;
  readonly moves: readonly MoveReview[];
}

/** Gives the verdicts so far at each step. They grow in one list, unless the last step replaces it. */
export function* reviewing(adviser: Adviser, session: Session, from = 0): Generator<readonly MoveReview[]> {
  const moves: MoveReview[] = [];
  for (const move of adviser.review(session)) {
    moves.push(move);
    yield moves;
  }
  if (!adviser.revise) return;
  const revision = adviser.revise(session, moves, from);
  let step = revision.next();
  for (; !step.done; step = revision.next()) yield moves;
  yield step.value;
}

export function reviewSession(
  adviser: Adviser,
  session: Session,
  onMove?: (move: MoveReview) => void,
): GameReview {
  let moves: readonly MoveReview[] = [];
  for (moves of reviewing(adviser, session)) if (moves.length > 0) onMove?.(moves.at(-1) as MoveReview);
  const { game } = session.header;
  return { game, ...summariseReview(game, moves), moves };
}

/** Also sums up a review that is still under way, from the moves so far. */
export function summariseReview(game: string, moves: readonly MoveReview[]): ReviewSummary {
  const counts = { ...EMPTY_SUMMARY.counts };
  if (moves.length === 0) return { ...EMPTY_SUMMARY, counts, turningPoints: [] };
  for (const { grade } of moves) counts[grade]++;
  const { accuracy, ...rest } = coachOf(game).summarise(moves);
  return { accuracy, counts, caveat: moves.find((move) => move.caveat)?.caveat ?? null, ...rest };
}
