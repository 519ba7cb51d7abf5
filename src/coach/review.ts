// The page loads this file, so it imports no search code.
import type { Direction } from '../board/direction.ts';
import type { Home } from './2048/corner/home.ts';
import type { Habit } from './2048/habits/report.ts';
import type { Basis } from './2048/verdicts/grades.ts';
import type { Reason } from './2048/verdicts/reasons.ts';
import type { FifteenNotes, FifteenSummary } from './fifteen/method.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

export function isMarkedDown({ grade }: { readonly grade: Grade }): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** A stable sort by it leaves a first move first, since that loses nothing and is no slip. */
export function byLoss(one: MoveReview, other: MoveReview): number {
  return one.loss - other.loss || Number(!!one.isSlip) - Number(!!other.isSlip);
}

/** `fallback`: 2048 judged without a network. `inexact`: Fifteen judged without a shortest solution. */
export type Caveat = 'fallback' | 'inexact';

export interface MoveReview extends FifteenNotes {
  /** From 1. */
  readonly move: number;
  readonly played: Direction;
  /** How many tiles a Fifteen turn slid; always 1 in 2048. */
  readonly count: number;
  /** The coach's choice; `null` for a best move. */
  readonly better: Direction | null;
  readonly grade: Grade;
  /** 2048, from 0 to 1: the chance that was given up, or the share of the score. Fifteen: moves wasted. */
  readonly loss: number;
  /**
   * Where the move leaves the player. 2048, by its basis: the safety or the empty cells as a percentage,
   * or the expected final score. Fifteen: moves from solved.
   */
  readonly standing: number;
  readonly caveat: Caveat | null;
  /** This and the fields below are on every 2048 move, and on no other. */
  readonly basis?: Basis;
  /** Whether the coach would stop the player here. It is the one fault that the app shows. */
  readonly isSlip?: boolean;
  /** The chance that a steady player lasts another 100 moves; `null` where that is not the basis. */
  readonly safety?: number | null;
  /** The same after the best move. It is the position's, whichever move was played. */
  readonly bestSafety?: number | null;
  /** Facts that favour `better`, the plainest first; none unless the move is marked down or a slip. */
  readonly reasons?: readonly Reason[];
  /** The gravest habit that such a move broke and `better` kept. */
  readonly habit?: Habit | null;
  /** The player's home, and whether the move was judged by the corner method for it. */
  readonly home?: Home;
  readonly keepsHome?: boolean;
  /** Only where `better` gives up that home's side or corner, which is then safer. */
  readonly exception?: 'side' | 'corner';
}

export interface ReviewSummary extends Partial<FifteenSummary> {
  /** 0 to 100; 100 for a game without moves. */
  readonly accuracy: number;
  readonly counts: Readonly<Record<Grade, number>>;
  /** Only for 2048. */
  readonly slips?: number;
  /** In the order they were played. */
  readonly turningPoints: readonly MoveReview[];
  /** Set when any move has it. */
  readonly caveat: Caveat | null;
  /** Fifteen: the tiles slid, the length of the coach's solution from the start, and the moves wasted. */
  readonly tiles?: { readonly made: number; readonly optimum: number; readonly wasted: number };
}

/** Of a game without moves. */
export const EMPTY_SUMMARY: ReviewSummary = {
  accuracy: 100,
  counts: { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 },
  caveat: null,
  turningPoints: [],
};

/** The part of a summary that each game works out in its own way. */
export type GameSummary = Omit<ReviewSummary, 'counts' | 'caveat'>;

export const MOST_TURNING_POINTS = 5;
