import type { Grade } from '../../review.ts';
import type { Basis } from './basis.ts';

/** The loss that a move must pass to earn each grade. */
const FLOORS: Readonly<Record<Basis, readonly [inaccuracy: number, mistake: number, blunder: number]>> = {
  safety: [0.03, 0.15, 0.3],
  score: [0.02, 0.12, 0.25],
  danger: [0.1, 0.2, 0.4],
};

export function gradeOf(basis: Basis, loss: number): Grade {
  const [inaccuracy, mistake, blunder] = FLOORS[basis];
  if (loss > blunder) return 'blunder';
  if (loss > mistake) return 'mistake';
  if (loss > inaccuracy) return 'inaccuracy';
  return loss > 0 ? 'good' : 'best';
}
