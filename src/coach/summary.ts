// The page loads this file, so it imports no search code.
import { summarise2048 } from './2048/verdicts/summary.ts';
import { summariseFifteen } from './fifteen/summary.ts';
import type { MoveReview, ReviewSummary } from './review.ts';

/** Also sums up a review that is still under way, from the moves so far. */
export function summariseReview(game: string, moves: readonly MoveReview[]): ReviewSummary {
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of moves) counts[grade]++;
  const caveat = moves.find((move) => move.caveat)?.caveat ?? null;
  if (moves.length === 0) return { accuracy: 100, counts, caveat, turningPoints: [], moves: null };
  const { accuracy, ...rest } = (game === 'fifteen' ? summariseFifteen : summarise2048)(moves);
  return { accuracy, counts, caveat, ...rest };
}
