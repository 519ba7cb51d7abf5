import type { ReadonlyGrid } from '../../board/grid.ts';
import { checkGrid } from '../../engine/header.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { checkLevel, type Level } from '../levels.ts';
import { toBitboard } from './bitboard.ts';
import { downgrade } from './downgrade.ts';
import { Expectimax } from './expectimax.ts';
import { searchWithoutNetwork } from './fallback.ts';
import type { Network } from './network.ts';
import type { RankedMove } from './rankedMove.ts';

export interface Coach2048 {
  /** The legal moves, best first. The same grid and level always get the same answer. */
  rank(grid: ReadonlyGrid, options?: { readonly level?: Level }): RankedMove[];
  /** False where `rank` falls back on a simple search: on other sizes, and with tiles above 32768. */
  usesNetwork(grid: ReadonlyGrid): boolean;
}

export function create2048Coach(network: Network | null): Coach2048 {
  const expectimax = network && new Expectimax(network);
  return {
    rank(grid, options) {
      const level = options?.level === undefined ? 'standard' : options.level;
      checkLevel(level);
      const ranks = ranksOf(grid);
      const twin = expectimax && downgrade(ranks);
      const moves = twin ? expectimax.search(toBitboard(twin), level) : searchWithoutNetwork(ranks, level);
      return moves.sort((a, b) => b.value - a.value);
    },
    usesNetwork: (grid) => downgrade(ranksOf(grid)) !== null && expectimax !== null,
  };
}

/** Row by row: 0 for empty, 1 for a 2, 2 for a 4, … */
function ranksOf(grid: ReadonlyGrid): number[] {
  checkGrid(rules2048, grid);
  const ranks: number[] = [];
  for (const row of grid) for (const tile of row) ranks.push(tile && Math.round(Math.log2(tile)));
  return ranks;
}
