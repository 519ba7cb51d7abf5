import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import { MAX_RANK } from '../board/bitboard.ts';
import { BLOCKED, slideRanks } from '../board/rankBoard.ts';
import type { RankedMove } from '../search/rankedMove.ts';
import { formationOf } from './formation.ts';
import { ChanceTable } from './table.ts';

/** Below this, the network's hope of breaking the formation up is worth more than the table's of keeping it. */
const LEAST_CHANCE = 0.01;

/** An endgame, worked out. */
export interface Chances {
  /** What the locked tiles merge into. */
  readonly tile: number;
  /**
   * For each legal move, the chance with the best play of bringing a second of the smallest locked tile beside
   * it, while no locked tile shifts. The merges that then make `tile` are not counted.
   */
  readonly byMove: Partial<Record<Direction, number>>;
}

/** It is large, so there is one, made when first needed. */
let table: ChanceTable | undefined;

/** `null` where there is no formation, or none worth keeping. */
export function chancesOf(ranks: readonly number[]): Chances | null {
  const formation = formationOf(ranks);
  if (!formation) return null;
  table ??= new ChanceTable();
  const { view, locked, tile } = formation;
  // Whatever their values, the locked tiles become the largest ranks, which merge with none.
  const board = Uint8Array.from(ranks);
  for (const [index, cell] of locked.entries()) board[view[cell] as number] = MAX_RANK + index;
  const slid = new Uint8Array(board.length);
  const byMove: Chances['byMove'] = {};
  for (const direction of DIRECTIONS) {
    if (slideRanks(board, 4, direction, slid) === BLOCKED) continue;
    const seen = view.map((cell) => Math.min(slid[cell] as number, MAX_RANK));
    byMove[direction] = table.chanceOf(formation, seen);
  }
  return Math.max(...Object.values(byMove)) >= LEAST_CHANCE ? { tile, byMove } : null;
}

/**
 * A search's moves, which come best first, in the order of their chances. Nearly all the further score hangs on the
 * tile, so the likeliest move takes the search's best value, and the others their chance's share of it.
 */
export function rankedByChance(moves: readonly RankedMove[], { byMove }: Chances): RankedMove[] {
  const chanceOf = ({ direction }: RankedMove): number => byMove[direction] as number;
  const best = Math.max(...moves.map(chanceOf));
  const worth = (moves[0] as RankedMove).value;
  return [...moves]
    .sort((a, b) => chanceOf(b) - chanceOf(a))
    .map((move) => ({ direction: move.direction, value: worth * (chanceOf(move) / best) }));
}
