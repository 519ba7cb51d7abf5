import type { Adviser } from '../adviser.ts';
import { playedMoves } from '../playedMoves.ts';
import type { Grade } from '../review.ts';
import type { Coach2048, RankedMove } from './coach.ts';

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
  return {
    hint(grid, level) {
      const [best] = coach.rank(grid, { level });
      return best ? { direction: best.direction, caveat: coach.usesNetwork(grid) ? null : 'fallback' } : null;
    },

    *review(session) {
      for (const { move, direction, count, before, scoreBefore } of playedMoves(session)) {
        const ranking = coach.rank(before);
        const best = ranking[0] as RankedMove;
        const { value } = ranking.find((ranked) => ranked.direction === direction) as RankedMove;
        const loss = value < best.value * (1 - ROUNDING) ? 1 - value / best.value : 0;
        const usesNetwork = coach.usesNetwork(before);
        yield {
          move,
          played: direction,
          count,
          better: loss > 0 ? best.direction : null,
          grade: GRADE_FLOORS.find(([, floor]) => loss > floor)?.[0] ?? 'best',
          loss,
          standing: usesNetwork ? scoreBefore + value : value,
          caveat: usesNetwork ? null : 'fallback',
        };
      }
    },
  };
}
