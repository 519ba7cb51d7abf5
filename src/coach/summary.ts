import { coachOf } from './catalogue.ts';
import { EMPTY_SUMMARY, type MoveReview, type ReviewSummary } from './review.ts';

/** Also sums up a review that is still under way, from the moves so far. */
export function summariseReview(game: string, moves: readonly MoveReview[]): ReviewSummary {
  const counts = { ...EMPTY_SUMMARY.counts };
  if (moves.length === 0) return { ...EMPTY_SUMMARY, counts, turningPoints: [] };
  for (const { grade } of moves) counts[grade]++;
  const { accuracy, ...rest } = coachOf(game).summarise(moves);
  return { accuracy, counts, caveat: moves.find((move) => move.caveat)?.caveat ?? null, ...rest };
}
