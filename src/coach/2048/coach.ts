import type { ReadonlyGrid } from '../../board/grid.ts';
import { checkLevel, type Level } from '../levels.ts';
import type { RankedMove } from './search/rankedMove.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { Study } from './verdicts/study.ts';

export interface Coach2048 {
  /** The legal moves, best first. The same grid and level always get the same answer. */
  rank(grid: ReadonlyGrid, options?: { readonly level?: Level }): RankedMove[];
  /** False where `rank` falls back on a simple search: from 5×5 up, and with tiles above 32768 (1024 on 3×3). */
  usesNetwork(grid: ReadonlyGrid): boolean;
}

export function create2048Coach(networks: Networks): Coach2048 {
  const searches = createSearches(networks);
  return {
    rank(grid, options) {
      const level = options?.level === undefined ? 'standard' : options.level;
      checkLevel(level);
      return new Study(searches, grid).ranking(level);
    },
    usesNetwork: (grid) => new Study(searches, grid).usesNetwork,
  };
}
