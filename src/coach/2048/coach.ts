import type { ReadonlyGrid } from '../../board/grid.ts';
import { mismatch } from '../../engine/inputError.ts';
import { checkLevel, type Level } from '../levels.ts';
import { aimOf } from './corner/aim.ts';
import type { Home } from './corner/home.ts';
import { METHODS_2048, type Method2048 } from './method.ts';
import type { RankedMove } from './search/rankedMove.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { Study } from './verdicts/study.ts';

export interface RankOptions {
  readonly level?: Level;
  readonly method?: Method2048;
  /** For the corner method. Without it, the home that fits the board best. */
  readonly home?: Home;
}

export interface Coach2048 {
  /** The legal moves, best first. The same grid and options always get the same answer. */
  rank(grid: ReadonlyGrid, options?: RankOptions): RankedMove[];
  /** False where `rank` falls back on a simple search: from 5×5 up, and with tiles above 32768 (1024 on 3×3). */
  usesNetwork(grid: ReadonlyGrid): boolean;
}

export function create2048Coach(networks: Networks): Coach2048 {
  const searches = createSearches(networks);
  return {
    rank(grid, options) {
      const { level = 'standard', method = 'strongest', home } = options ?? {};
      checkLevel(level);
      if (!METHODS_2048.includes(method)) {
        throw mismatch('bad-argument', 'the method "strongest" or "corner"', method);
      }
      const study = new Study(searches, grid);
      const played = study.homeFor({ method, home });
      return study
        .ranking(level, { method, home })
        .map((move, index) =>
          played && index === 0 ? { ...move, aim: aimOf(grid, move.direction, played) } : move,
        );
    },
    usesNetwork: (grid) => new Study(searches, grid).usesNetwork,
  };
}
