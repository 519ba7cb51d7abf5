import type { Direction } from '../../../board/direction.ts';
import type { MoveAim } from '../corner/aim.ts';

export interface RankedMove {
  readonly direction: Direction;
  /**
   * With a network, the further score to expect; from a tile of 16384 on, that of a like board with
   * smaller tiles. In an endgame, the best such value times the move's share of the best chance.
   * Without a network, the board's health from 0 to 100. By the corner method, the expected sum of the
   * tiles, weighed along the snake. No move is valued above the first.
   */
  readonly value: number;
  /** What the move does. Only on the first move that `rank` gives by the corner method. */
  readonly aim?: MoveAim;
}

export function bestFirst(moves: readonly RankedMove[]): RankedMove[] {
  return [...moves].sort((a, b) => b.value - a.value);
}

/** Of one move or more. */
export function bestOf(moves: readonly RankedMove[]): RankedMove {
  return bestFirst(moves)[0] as RankedMove;
}

/** Of a move that is among them. */
export function valueAmong(moves: readonly RankedMove[], direction: Direction): number {
  return (moves.find((move) => move.direction === direction) as RankedMove).value;
}
