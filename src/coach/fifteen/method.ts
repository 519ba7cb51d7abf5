// The page loads this file, so it imports no search code.
import type { Position } from '../../engine/events.ts';

export const FIFTEEN_METHODS = ['shortest', 'rows'] as const;

/** `shortest`: in as few moves as the solver can find. `rows`: row by row, as people learn it. */
export type FifteenMethod = (typeof FIFTEEN_METHODS)[number];

export const REVIEW_METHODS = [...FIFTEEN_METHODS, 'columns'] as const;

/** What a game is measured by. `columns` is `rows` with the board on its side. */
export type ReviewMethod = (typeof REVIEW_METHODS)[number];

/**
 * One tile goes `home` alone. Of a pair, `park` one in the other's place, `join` the other to it, and `turn` both
 * in; `clear` one out of the way first if they are jammed. The last three `circle`.
 */
export type StepKind = 'home' | 'clear' | 'park' | 'join' | 'turn' | 'circle';

/** The step that a hint by rows belongs to. */
export interface NamedStep {
  readonly kind: StepKind;
  /** The tile that travels, then those that the step also speaks of. */
  readonly tiles: readonly number[];
  /** Where it travels to. */
  readonly goal: Position;
}

/** What a Fifteen review adds to a move, so that its summary needs no search. */
export interface FifteenNotes {
  /** On the first move: the length of the coach's solution before it. */
  readonly standingBefore?: number;
  /** On the player's first move: the shortest solution known before it. */
  readonly shortest?: FifteenSummary['shortest'];
  /** On a marked move: the step at hand, if the lessons lead to `better`. */
  readonly step?: NamedStep;
  /** Only in a review by rows or columns. */
  readonly progress?: RowsProgress;
}

/** A board's parts are its rows from the top, the last two as one. */
export interface RowsProgress {
  readonly method: ReviewMethod;
  readonly parts: number;
  /** How many parts stood finished before the move, and after it. */
  readonly finishedBefore: number;
  readonly finished: number;
  /** The tiles that the coach slides for the next part, from the position before the move. */
  readonly coachTiles: number;
  /** The playing time at the move; `null` in a game without times. */
  readonly ms: number | null;
}

/** One row, or the last two together. */
export interface RowPart {
  /** The rows of the part, from 1. */
  readonly rows: readonly number[];
  /** The tiles that the player slid until it was first finished, also to mend a row above it. */
  readonly tiles: number;
  /** What the turns that slid them wasted. */
  readonly wasted: number;
  /** False for the part in which an unsolved game stops. */
  readonly finished: boolean;
  /** The time that this took; `null` in a game without times. */
  readonly ms: number | null;
  /** The tiles that the coach slides for it, from the position where the player began it. */
  readonly coachTiles: number;
}

export interface FifteenSummary {
  readonly method: ReviewMethod;
  /** By rows or columns: the parts that the player came to. They add up to the moves made and wasted. */
  readonly rows?: readonly RowPart[];
  /** The shortest solution known from the start, and whether none can be shorter. */
  readonly shortest: { readonly length: number; readonly proved: boolean };
}
