import type { TileBoard } from '../board/grid.ts';
import { drawsOf } from './draws.ts';
import type { SpawnEvent } from './events.ts';
import type { Rules } from './rules.ts';

/** Where new tiles come from. The session checks whatever a dealer gives against the rules. */
export interface Dealer {
  opening(board: TileBoard): readonly SpawnEvent[];
  refill?(board: TileBoard, moveNumber: number): SpawnEvent | null;
}

export function seededDealer(rules: Rules, seed: string): Dealer {
  const draws = drawsOf(seed);
  return {
    opening: (board) => rules.drawOpening(board, draws(0)),
    refill: (board, moveNumber) => rules.refill?.draw(board, draws(moveNumber)) ?? null,
  };
}
