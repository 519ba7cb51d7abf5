import { type Direction, OPPOSITE } from '../../board/direction.ts';
import type { Move } from '../../engine/events.ts';
import type { Grade, MoveReview } from '../review.ts';

/** By half the moves wasted, since a tile that goes the wrong way costs two: there and back. */
const GRADES_BY_WRONG_TILES: readonly Grade[] = ['best', 'inaccuracy', 'mistake'];

interface Fault {
  readonly loss: number;
  /** The direction played, if the turn began well and slid too many tiles. */
  readonly better: Direction;
}

export function verdictOn(
  { move, direction, count }: Move & { readonly move: number },
  fault: Fault | null,
): Omit<MoveReview, 'standing' | 'caveat'> {
  const { loss, better } = fault ?? { loss: 0, better: null };
  return {
    move,
    played: direction,
    count,
    better,
    grade: GRADES_BY_WRONG_TILES[Math.ceil(loss / 2)] ?? 'blunder',
    loss,
  };
}

/** A solution after a turn, from one before it: back to where the turn left it, then on. */
export function solutionAfter(solution: readonly Direction[], { direction, count }: Move): Direction[] {
  let followed = 0;
  while (followed < count && solution[followed] === direction) followed++;
  return [...Array<Direction>(count - followed).fill(OPPOSITE[direction]), ...solution.slice(followed)];
}
