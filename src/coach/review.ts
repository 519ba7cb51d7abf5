// The page loads this file, so it imports no search code.
import type { Direction } from '../board/direction.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** `fallback`: 2048 judged without the network. `inexact`: Fifteen judged without a shortest solution. */
export type Caveat = 'fallback' | 'inexact';

export interface MoveReview {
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

export interface ReviewSummary {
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

const TURNING_POINTS = 5;
/** A crisis brings several bad moves in a row, and is one turning point. */
const CRISIS_MOVES = 5;
/** A 2048 player who gives up this share on an average move has an accuracy of 50. */
const MIDDLING_LOSS = 0.02;

/** Also sums up a review that is still under way, from the moves so far. */
export function summariseReview(game: string, moves: readonly MoveReview[]): ReviewSummary {
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of moves) counts[grade]++;
  const caveat = moves.find((move) => move.caveat)?.caveat ?? null;
  const [first] = moves;
  const last = moves.at(-1);
  if (!first || !last) return { accuracy: 100, counts, caveat, turningPoints: [], moves: null };
  if (game !== 'fifteen') {
    const meanLoss = sum(moves, ({ loss }) => loss) / moves.length;
    const accuracy = 100 / (1 + meanLoss / MIDDLING_LOSS);
    return { accuracy, counts, caveat, turningPoints: inOrder(worstMoves(moves)), moves: null };
  }
  const made = sum(moves, ({ count }) => count);
  const optimum = first.standing + first.count - first.loss;
  // From the two ends of the game, because inexact losses add up to too much.
  const wasted = Math.max(0, made + last.standing - optimum);
  return {
    accuracy: 100 * Math.max(0, 1 - wasted / made),
    counts,
    caveat,
    turningPoints: inOrder(startsOfDetours(moves)),
    moves: { made, optimum, wasted },
  };
}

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

function worstMoves(moves: readonly MoveReview[]): MoveReview[] {
  const faults = moves.filter(({ grade }) => grade !== 'best' && grade !== 'good');
  const worst: MoveReview[] = [];
  for (const fault of faults.sort((a, b) => b.loss - a.loss)) {
    if (worst.every(({ move }) => Math.abs(move - fault.move) >= CRISIS_MOVES)) worst.push(fault);
    if (worst.length === TURNING_POINTS) break;
  }
  return worst;
}

/** Every wrong slide costs the same two moves, so what stands out is a run of them. */
function startsOfDetours(moves: readonly MoveReview[]): MoveReview[] {
  const detours: { start: MoveReview; wasted: number }[] = [];
  moves.forEach((move, index) => {
    if (move.loss === 0) return;
    const current = moves[index - 1]?.loss ? detours.at(-1) : undefined;
    if (current) current.wasted += move.loss;
    else detours.push({ start: move, wasted: move.loss });
  });
  detours.sort((a, b) => b.wasted - a.wasted);
  return detours.slice(0, TURNING_POINTS).map(({ start }) => start);
}

function inOrder(moves: MoveReview[]): MoveReview[] {
  return moves.sort((a, b) => a.move - b.move);
}

function sum(moves: readonly MoveReview[], amountOf: (move: MoveReview) => number): number {
  return moves.reduce((total, move) => total + amountOf(move), 0);
}
