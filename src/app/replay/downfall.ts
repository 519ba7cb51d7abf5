// Why a game of 2048 was lost, as far as its review can tell.
import { FLOORS } from '../../coach/2048/verdicts/grades.ts';
import type { MoveReview } from '../../coach/review.ts';

export interface Downfall {
  /** `luck`: new tiles did most of the harm, within a few moves. `crowding`: it came little by little. */
  readonly blame: 'slip' | 'luck' | 'crowding';
  /** From which the game never recovered. */
  readonly move: number;
}

/** The last moves, whose best position the end is measured against. */
const LATE_MOVES = 150;
/** A position that is worth this share of that one has recovered. */
const RECOVERED = 0.8;
const MOST_SUDDEN_MOVES = 12;

/** Of a game that has no move left, reviewed to its end. */
export function downfallOf(moves: readonly MoveReview[]): Downfall | null {
  const last = moves.at(-1);
  if (!last?.basis) return null;
  const late = moves.slice(-LATE_MOVES).filter(({ basis }) => basis === last.basis);
  // By score, a standing includes the points that are already made.
  const worthOf = ({ standing }: MoveReview): number =>
    standing - (last.basis === 'score' ? last.standing : 0);
  const peak = Math.max(...late.map(worthOf));
  const recovered = late.findLastIndex((move) => worthOf(move) >= RECOVERED * peak);
  const fall = late.slice(Math.min(recovered + 1, late.length - 1));
  const { slip, mistake } = FLOORS[last.basis];
  const slips = fall.filter(({ loss }) => loss > slip);
  const lostBy = (some: readonly MoveReview[]): number => some.reduce((sum, { loss }) => sum + loss, 0);
  const { move } = fall[0] as MoveReview;
  if (slips[0] && lostBy(slips) > mistake) return { blame: 'slip', move: slips[0].move };
  return { blame: fall.length <= MOST_SUDDEN_MOVES ? 'luck' : 'crowding', move };
}
