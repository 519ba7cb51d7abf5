import type { Direction } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { mismatch } from '../../engine/inputError.ts';
import { checkLevel, type Level, METHODS_2048, type Method2048 } from '../approach.ts';
import { byLoss, type MoveReview } from '../review.ts';
import { aimOf } from './corner/aim.ts';
import { checkHome, type Home } from './corner/home.ts';
import { fittingHome } from './corner/homeFinder.ts';
import type { RankedMove } from './search/rankedMove.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { Study } from './search/study.ts';
import { Judgement } from './verdicts/judgement.ts';

export interface RankOptions {
  readonly level?: Level;
  readonly method?: Method2048;
  /** For the corner method. Without it, the home that fits the board best. */
  readonly home?: Home;
}

export interface JudgedMove extends MoveReview {
  readonly direction: Direction;
}

export interface Coach2048 {
  /** The legal moves, best first. The same grid and options always get the same answer. */
  rank(grid: ReadonlyGrid, options?: RankOptions): RankedMove[];
  /** The legal moves as a review grades them: `rank`'s first, and then the least loss. */
  judge(grid: ReadonlyGrid, options?: RankOptions): JudgedMove[];
  /** False where `rank` falls back on a simple search: from 5×5 up, and with tiles above 32768 (1024 on 3×3). */
  usesNetwork(grid: ReadonlyGrid): boolean;
}

export function judgementOf(networks: Networks, grid: ReadonlyGrid, options?: RankOptions): Judgement {
  const { level = 'standard', method = 'strongest', home } = options ?? {};
  checkLevel(level);
  if (!METHODS_2048.includes(method)) {
    throw mismatch('bad-argument', 'the method "strongest" or "corner"', method);
  }
  if (home !== undefined) checkHome(home);
  const study = new Study(createSearches(networks), grid, level);
  return new Judgement(study, method === 'corner' ? (home ?? fittingHome(grid)) : undefined);
}

export function create2048Coach(networks: Networks): Coach2048 {
  return {
    rank(grid, options) {
      const { ranking, home } = judgementOf(networks, grid, options);
      const isAimed = options?.method === 'corner';
      return ranking.map((move, index) =>
        isAimed && index === 0 ? { ...move, aim: aimOf(grid, move.direction, home).aim } : move,
      );
    },
    judge(grid, options) {
      const judgement = judgementOf(networks, grid, options);
      const moves = judgement.ranking.map(({ direction }) => ({
        direction,
        ...judgement.verdictOn(direction),
      }));
      return moves.sort(byLoss);
    },
    usesNetwork: (grid) => new Study(createSearches(networks), grid, 'quick').usesNetwork,
  };
}
