// The page loads this file, so it imports no search code.

/** `shortest`: in as few moves as the solver can find. `rows`: row by row, as people learn it. */
export type FifteenMethod = 'shortest' | 'rows';

/** What a hint by rows is working towards. */
export interface Aim {
  /** The tiles being brought home now: one, two together, or the last three. */
  readonly tiles: readonly number[];
}

/** What a review by rows notes of each move, for its summary. */
export interface RowsProgress {
  /** The playing time at the move; `null` in a game without times. */
  readonly ms: number | null;
}

/** One row, or the last two together. */
export interface RowPart {
  /** The rows of the part, from 1. */
  readonly rows: readonly number[];
  /** The tiles that the player slid until it was finished for good. */
  readonly tiles: number;
  /** The time that this took; `null` in a game without times. */
  readonly ms: number | null;
  /** The tiles that the coach slides for it, from the position where the player began it. */
  readonly coachTiles: number;
}

export interface RowsSummary {
  /** The parts that the player finished, from the top. */
  readonly rows: readonly RowPart[];
  /** The shortest solution known from the start, and whether none can be shorter. */
  readonly shortest: { readonly length: number; readonly proved: boolean };
}
