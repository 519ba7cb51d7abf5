// The page loads this file, so it imports no search code.
import type { Direction } from '../board/direction.ts';
import type { FifteenNotes, RowsSummary } from './fifteen/method.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** `fallback`: 2048 judged without the network. `inexact`: Fifteen judged without a shortest solution. */
export type Caveat = 'fallback' | 'inexact';

export interface MoveReview extends FifteenNotes {
  /** From 1. */
  readonly move: number;
  readonly played: Direction;
  /** How many tiles a Fifteen turn slid; always 1 in 2048. */
  readonly count: number;
  /** The coach's choice; `null` when the move lost nothing. */
  readonly better: Direction | null;
  readonly grade: Grade;
  /** 2048: the share of the best move's value that was given up, 0 to 1. Fifteen: moves wasted. */
  readonly loss: number;
  /**
   * Where the move leaves the player. 2048: the expected final score, or on the fallback the board's
   * health from 0 to 100. Fifteen: moves from solved.
   */
  readonly standing: number;
  readonly caveat: Caveat | null;
}

export interface ReviewSummary extends Partial<RowsSummary> {
  /** 0 to 100; 100 for a game without moves. */
  readonly accuracy: number;
  readonly counts: Readonly<Record<Grade, number>>;
  /** In the order they were played. */
  readonly turningPoints: readonly MoveReview[];
  /** Set when any move has it. */
  readonly caveat: Caveat | null;
  /** Fifteen: the tiles slid, the length of the coach's solution from the start, and the moves wasted. */
  readonly moves: { readonly made: number; readonly optimum: number; readonly wasted: number } | null;
}

/** The part of a summary that each game works out in its own way. */
export type GameSummary = Omit<ReviewSummary, 'counts' | 'caveat'>;

export const MOST_TURNING_POINTS = 5;

export function describeCaveat(caveat: Caveat): string {
  return caveat === 'fallback'
    ? 'The coach used a simple search here, not its trained network, so its advice is rougher.'
    : 'The coach found a good solution here but could not prove it the shortest, so its counts are estimates.';
}

export function describeLoss(game: string, { played, better, loss, caveat }: MoveReview): string {
  if (!better) return 'No move was better.';
  if (game === 'fifteen') {
    const advice = better === played ? `Sliding fewer tiles ${better}` : `Sliding ${better}`;
    return `This cost ${caveat ? 'about ' : ''}${loss} moves. ${advice} was better.`;
  }
  const percent = 100 * loss;
  const share = percent < 0.1 ? 'under 0.1' : percent.toFixed(percent < 10 ? 1 : 0);
  const stake = caveat ? "the board's health" : 'the points still to be expected';
  return `This gave up ${share}% of ${stake}. Sliding ${better} was better.`;
}
