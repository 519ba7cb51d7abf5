import type { Grid } from '../../board/grid.ts';
import { detourFrom, lossOf } from '../../coach/fifteen/detours.ts';
import { GRADES, type MoveReview } from '../../coach/review.ts';
import type { Session } from '../../engine/session.ts';
import { say } from '../../text/words.ts';
import type { Words } from '../coach/hintWords.ts';
import { wordsOfVerdict } from '../coach/verdictWords.ts';
import type { Review } from './review.ts';

export interface TurningPoint {
  readonly verdict: MoveReview;
  /** The position that the move was played from. */
  readonly grid: Grid;
  /** In Fifteen, the run of wasteful moves that it began. */
  readonly detour?: readonly MoveReview[];
}

function worseFirst(one: TurningPoint, other: TurningPoint): number {
  if (one.detour && other.detour) return lossOf(other.detour) - lossOf(one.detour);
  const byGrade = GRADES.indexOf(other.verdict.grade) - GRADES.indexOf(one.verdict.grade);
  return byGrade || other.verdict.loss - one.verdict.loss;
}

/** The worst comes first. */
export function turningPointsOf(game: Session, review: Review): TurningPoint[] {
  return review.summary.value.turningPoints
    .map((verdict) => ({
      verdict,
      grid: game.copy(verdict.move - 1).grid,
      ...(!verdict.basis && { detour: detourFrom(review.moves.value, verdict) }),
    }))
    .sort(worseFirst);
}

/** A grade is one move's, so a detour's label has none. */
export function wordsOfPoint({ verdict, detour }: TurningPoint): Words & { readonly label: string } {
  const { grade, move: number } = verdict;
  if (detour)
    return { ...wordsOfVerdict({ ...verdict, loss: lossOf(detour) }), label: say('review.move', { number }) };
  return {
    ...wordsOfVerdict(verdict),
    label: say('review.gradedMove', { grade: say('review.grade', { grade }), number }),
  };
}
