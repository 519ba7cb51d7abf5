import type { Direction } from '../../board/direction.ts';

export interface RankedMove {
  readonly direction: Direction;
  /**
   * With the network, the further score to expect; from a tile of 16384 on, that of a like board with
   * smaller tiles. Without the network, the board's health from 0 to 100.
   */
  readonly value: number;
}
