/**
 * What a 2048 move is graded by. `safety`: the chance of lasting 100 more moves. `score`: the further score
 * to expect. `danger`: the exact chance of losing within a few moves.
 */
export type Basis = 'safety' | 'score' | 'danger';
