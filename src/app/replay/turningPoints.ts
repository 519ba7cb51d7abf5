import type { Grid } from '../../board/grid.ts';
import { detourFrom, lossOf } from '../../coach/fifteen/detours.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Session } from '../../engine/session.ts';
import { say } from '../../text/words.ts';
import { type Words, wordsOfStep } from '../coach/hintWords.ts';
import { wordsOfVerdict } from '../coach/verdictWords.ts';
import type { Review } from './review.ts';

/** More would only say the same again. */
const DETOURS_SHOWN = 3;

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

/** The worst comes first. Of Fifteen's, only the worst of those that read alike. */
export function turningPointsOf(game: Session, review: Review): TurningPoint[] {
  const walker = game.copy();
  const gridBefore = ({ move }: MoveReview): Grid => {
    walker.seek(move - 1);
    return walker.grid;
  };
  const points = review.faults
    .map((verdict) => ({
      verdict,
      grid: gridBefore(verdict),
      ...(!verdict.basis && { detour: detourFrom(review.moves.value, verdict) }),
    }))
    .sort(worseFirst);
  if (!points[0]?.detour) return points;
  const headlines = points.map((point) => cardOfPoint(point).headline);
  return points
    .filter((_, index) => headlines.indexOf(headlines[index] as string) === index)
    .slice(0, DETOURS_SHOWN);
}

export function wordsOfPoint({ verdict, grid, detour }: TurningPoint): Words {
  return {
    ...wordsOfVerdict(detour ? { ...verdict, loss: lossOf(detour) } : verdict, grid),
    label: say('review.move', { number: verdict.move }),
  };
}

/** In a list, Fifteen's are told apart by their goals. */
export function cardOfPoint(point: TurningPoint): Pick<Words, 'headline' | 'label'> {
  const { headline, label } = wordsOfPoint(point);
  const { step } = point.verdict;
  return step ? { headline: wordsOfStep(step).headline, label: headline } : { headline, label };
}
