import type { Grid } from '../../board/grid.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Marks } from '../activity.ts';
import { causeOf } from './cause.ts';

/** The move played and a better one, with the tiles that the verdict speaks of. */
export function marksOfVerdict(verdict: MoveReview, grid: Grid): Marks {
  const { played, better, basis } = verdict;
  if (!better || better === played) return { better: played };
  return { better, played, cells: basis && causeOf(verdict, grid).cells };
}
