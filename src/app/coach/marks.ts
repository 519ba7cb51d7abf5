import type { Grid } from '../../board/grid.ts';
import { cellsOf } from '../../coach/2048/verdicts/reason.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Marks } from '../activity.ts';

/** The move played and a better one, with the tiles that the verdict speaks of. */
export function marksOfVerdict(
  { played, better, habit, reasons: [reason] = [] }: MoveReview,
  grid: Grid,
): Marks {
  if (!better || better === played) return { better: played };
  if (habit === 'side' || habit === 'corner' || habit === 'trap' || habit === 'chain')
    return { better, played, tiles: [Math.max(...grid.flat())] };
  return { better, played, cells: reason && cellsOf(reason, grid, played, better) };
}
