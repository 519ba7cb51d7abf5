interface Comparison {
  readonly played: number;
  readonly better: number;
}

/** A fact that favours the better move. It holds of the two boards after the slides, before the new tile. */
export type Reason =
  /** The exact chance that one of the next `within` new tiles ends the game, however well it is played. */
  | ({ readonly kind: 'danger'; readonly within: number } & Comparison)
  /** A highest tile is in a corner after the better move, and none is after the played one. */
  | { readonly kind: 'corner' }
  /** The empty cells. */
  | ({ readonly kind: 'room' } & Comparison)
  /** The better move merges two tiles into `tile`: the largest of which the two boards hold unequal numbers. */
  | { readonly kind: 'merge'; readonly tile: number }
  /** The pairs of equal tiles that lie side by side. */
  | ({ readonly kind: 'pairs' } & Comparison)
  /** The tiles that have a larger tile or the edge on every side. */
  | ({ readonly kind: 'trapped' } & Comparison);
