import type { ReviewSummary } from '../../coach/review.ts';
import type { Notes } from '../../storage/savedGame.ts';
import type { StoredValues } from '../saving/storedValues.ts';

/** Rounding must not make a game with faults look perfect, nor any game look like nothing. */
export function wholePercent(accuracy: number): number {
  return accuracy < 100 ? Math.min(99, Math.max(1, Math.round(accuracy))) : 100;
}

/** A stand-in's figure would not compare with the others, so it is not kept. */
export function noteAccuracy(
  progress: StoredValues,
  { id, imported }: Notes,
  { accuracy, caveat }: ReviewSummary,
): void {
  const percent = wholePercent(accuracy);
  if (imported || caveat === 'fallback' || accuracyOf(progress, id) === percent) return;
  progress.set(`accuracy/${id}`, { at: Date.now(), percent });
}

/** From 0 to 100, for a game that has been reviewed. */
export function accuracyOf(progress: StoredValues, id: string): number | undefined {
  const { percent } = Object(progress.get(`accuracy/${id}`));
  return typeof percent === 'number' && percent >= 0 && percent <= 100 ? percent : undefined;
}
