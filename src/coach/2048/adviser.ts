import type { Direction } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import type { Adviser } from '../adviser.ts';
import { playedMoves } from '../playedMoves.ts';
import type { Grade, MoveReview } from '../review.ts';
import type { Coach2048 } from './coach.ts';
import type { RankedMove } from './rankedMove.ts';

/** Each grade with the share of value that a move must give up to earn it, worst first. */
const GRADE_FLOORS: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.25],
  ['mistake', 0.08],
  ['inaccuracy', 0.02],
  ['good', 0],
];
/** Mirror-image moves are summed in another order, and may differ in the last digits. */
const ROUNDING = 1e-9;

export function create2048Adviser(coach: Coach2048): Adviser {
  function judge(grid: ReadonlyGrid, played: Direction, move: number, scoreBefore: number): MoveReview {
    const ranking = coach.rank(grid);
    const best = ranking[0] as RankedMove;
    const { value } = ranking.find(({ direction }) => direction === played) as RankedMove;
    const loss = value < best.value * (1 - ROUNDING) ? 1 - value / best.value : 0;
    const usesNetwork = coach.usesNetwork(grid);
    return {
      move,
      played,
      count: 1,
      better: loss > 0 ? best.direction : null,
      grade: GRADE_FLOORS.find(([, floor]) => loss > floor)?.[0] ?? 'best',
      loss,
      standing: usesNetwork ? scoreBefore + value : value,
      caveat: usesNetwork ? null : 'fallback',
    };
  }

  return {
    hint(grid, level) {
      const [best] = coach.rank(grid, { level });
      return best ? { direction: best.direction, caveat: coach.usesNetwork(grid) ? null : 'fallback' } : null;
    },

    judge: (grid, { direction }) => judge(grid, direction, 1, 0),

    *review(session) {
      for (const { move, direction, before, scoreBefore } of playedMoves(session)) {
        yield judge(before, direction, move, scoreBefore);
      }
    },
  };
}
