import type { Remote } from 'comlink';
import type { CoachService } from './worker.ts';

type Coach = Remote<CoachService>;
type Terms = Parameters<CoachService['beginReview']>;

const open = new Map<number, { readonly terms: Terms; readonly coach: Coach }>();

/** The same coach, which also takes over the reviews of a worker that was ended, from their first move. */
export function takingOverReviews(coach: Coach): Coach {
  const beginReview = async (...terms: Terms): Promise<void> => {
    await coach.beginReview(...terms);
    open.set(terms[0], { terms, coach });
  };
  const endReview = (id: number): Promise<void> => {
    open.delete(id);
    return coach.endReview(id);
  };
  const reviewMore = async (id: number): ReturnType<Coach['reviewMore']> => {
    const review = open.get(id);
    if (review && review.coach !== coach) await beginReview(...review.terms);
    const batch = await coach.reviewMore(id);
    if (batch.isLast) open.delete(id);
    return batch;
  };
  return Object.setPrototypeOf({ beginReview, endReview, reviewMore }, coach);
}
