/**
 * What a 2048 move is graded by. `safety`: the chance of lasting 100 more moves. `score`: the further score
 * to expect. `danger`: the exact chance of losing within a few moves.
 */
export type Basis = 'safety' | 'score' | 'danger';

/** The loss that a move must pass to earn each name. */
export const FLOORS: Readonly<Record<Basis, Record<'inaccuracy' | 'slip' | 'mistake' | 'blunder', number>>> =
  {
    safety: { inaccuracy: 0.03, slip: 0.06, mistake: 0.15, blunder: 0.3 },
    score: { inaccuracy: 0.02, slip: 0.06, mistake: 0.12, blunder: 0.25 },
    danger: { inaccuracy: 0.1, slip: 0.1, mistake: 0.2, blunder: 0.4 },
  };

/** Of any move but the first, which alone is best. */
export function gradeOf(basis: Basis, loss: number): 'good' | 'inaccuracy' | 'mistake' | 'blunder' {
  return (
    (['blunder', 'mistake', 'inaccuracy'] as const).find((grade) => loss > FLOORS[basis][grade]) ?? 'good'
  );
}
