import type { Grid } from '../../board/grid.ts';
import { detourFrom, lossOf } from '../../coach/fifteen/detours.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Session } from '../../engine/session.ts';
import { say } from '../../text/words.ts';
import type { Words } from '../coach/hintWords.ts';
import { standingOf, wordsOfVerdict } from '../coach/verdictWords.ts';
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
  return other.verdict.loss - one.verdict.loss;
}

/** The worst comes first. */
export function turningPointsOf(game: Session, review: Review): TurningPoint[] {
  const walker = game.copy();
  const gridBefore = ({ move }: MoveReview): Grid => {
    walker.seek(move - 1);
    return walker.grid;
  };
  return review.faults
    .map((verdict) => ({
      verdict,
      grid: gridBefore(verdict),
      ...(!verdict.basis && { detour: detourFrom(review.moves.value, verdict) }),
    }))
    .sort(worseFirst);
}

export function wordsOfPoint({ verdict, grid, detour }: TurningPoint): Words {
  const number = verdict.move;
  if (detour)
    return {
      ...wordsOfVerdict({ ...verdict, loss: lossOf(detour) }, grid),
      label: say('review.move', { number }),
    };
  const grade = say('review.standing', { standing: standingOf(verdict) });
  return { ...wordsOfVerdict(verdict, grid), label: say('review.gradedMove', { grade, number }) };
}
