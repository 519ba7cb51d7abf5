import type { Level } from '../../levels.ts';
import { disorderOf } from '../board/rankBoard.ts';
import type { RankedMove } from './rankedMove.ts';
import { searchRanks } from './rankSearch.ts';

const BUDGETS: Readonly<Record<Level, number>> = { quick: 1, standard: 8000, deep: 160_000 };
const SPAWN_CELLS = 6;
const FULL_HEALTH = 100;
/** A board whose disorder is this many times that of the searched one has half its health. */
const TOLERANCE = 4;

/** A search on a rule of thumb. A lost board has a health of 0. */
export function searchWithoutNetwork(ranks: readonly number[], level: Level): RankedMove[] {
  const size = Math.sqrt(ranks.length);
  const halfHealth = TOLERANCE * disorderOf(Uint8Array.from(ranks), size);
  const healthOf = (board: Uint8Array): number =>
    (FULL_HEALTH * halfHealth) / (halfHealth + disorderOf(board, size));
  return searchRanks(ranks, healthOf, { budget: BUDGETS[level], spawnCells: SPAWN_CELLS });
}
