import type { Direction } from '../../../board/direction.ts';
import { MAX_RANK } from '../board/bitboard.ts';
import { slidesOf } from '../board/rankBoard.ts';
import type { RankedMove } from '../search/rankedMove.ts';
import { type Formation, formationOf } from './formation.ts';
import { ChanceTable } from './table.ts';

/** An endgame, worked out. */
export interface Chances {
  /** What the locked tiles merge into. */
  readonly tile: number;
  /** The smallest of them, of which that needs a second. */
  readonly needed: number;
  /**
   * For each legal move, the chance with the best play of bringing a second of the smallest locked tile beside
   * it, while no locked tile shifts. The merges that then make `tile` are not counted.
   */
  readonly byMove: Partial<Record<Direction, number>>;
}

export interface Endgame {
  readonly chances: Chances;
  /** A search's moves, which come best first, in the order of their chances and valued by them. */
  rank(moves: readonly RankedMove[]): RankedMove[];
}

/** It is large, so there is one, made when first needed. */
let shared: ChanceTable | undefined;

function tableIfItFits(): ChanceTable | undefined {
  try {
    shared ??= new ChanceTable();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return shared;
}

/** `null` where there is no formation, no memory for its table, or the network does as well by giving it up. */
export function endgameOf(ranks: readonly number[]): Endgame | null {
  const formation = formationOf(ranks);
  const table = formation && tableIfItFits();
  if (!table) return null;
  const byMove = chancesByMove(table, ranks, formation);
  const best = Math.max(...Object.values(byMove));
  if (best <= formation.escape) return null;
  const chanceOf = ({ direction }: RankedMove): number => byMove[direction] as number;
  // Nearly all the further score hangs on the tile, so a move is worth its share of the best chance.
  const shareOf = (move: RankedMove): number => Math.max(chanceOf(move), formation.escape) / best;
  return {
    chances: { tile: 2 ** formation.madeRank, needed: 2 ** formation.goalRank, byMove },
    rank: (moves) =>
      [...moves]
        .sort((a, b) => chanceOf(b) - chanceOf(a))
        .map((move) => ({
          direction: move.direction,
          value: (moves[0] as RankedMove).value * shareOf(move),
        })),
  };
}

function chancesByMove(
  table: ChanceTable,
  ranks: readonly number[],
  formation: Formation,
): Chances['byMove'] {
  const { view, locked } = formation;
  // Whatever their values, the locked tiles get ranks that merge with none.
  const board = Uint8Array.from(ranks);
  for (const [index, cell] of locked.entries()) board[view[cell] as number] = MAX_RANK + index;
  const byMove: Chances['byMove'] = {};
  for (const [direction, slid] of slidesOf(board)) {
    const seen = view.map((cell) => Math.min(slid[cell] as number, MAX_RANK));
    byMove[direction] = table.chanceOf(formation, seen);
  }
  return byMove;
}
