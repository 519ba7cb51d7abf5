import type { Direction } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { checkGrid } from '../../engine/header.ts';
import { quote } from '../../engine/quote.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { solveByStages, stagesOf } from './byStages.ts';
import { findShortest, tablesOf, WIDEST_SEARCHED } from './shortest.ts';
import { afterMoves, type Tiles, widthOf } from './tiles.ts';

export interface Solution {
  /** One tile each, named by the way that the tile travels. */
  readonly moves: Direction[];
  /** Whether no solution is shorter. False means only that this was not proved. */
  readonly optimal: boolean;
}

export interface FifteenSolver {
  /**
   * Solves a position. On 4×4 it looks for the shortest solution for `timeLimitMs` (10 seconds unless
   * given; `Infinity` is allowed) and then settles for a good one. 3×3 needs no limit, and larger boards
   * get a good solution at once.
   */
  solve(grid: ReadonlyGrid, options?: { readonly timeLimitMs?: number }): Solution;
}

/** The solver as the review uses it. */
export interface ImprovingSolver extends FifteenSolver {
  /** Like `solve`, but quicker for knowing one solution, and never longer than that one. */
  improve(grid: ReadonlyGrid, known: readonly Direction[], timeLimitMs: number): Solution;
}

const USUAL_TIME_LIMIT_MS = 10_000;
/** How many games can follow their hints at once. */
const REMEMBERED_ANSWERS = 64;

/** Builds the 4×4 tables now, which the first solution would otherwise wait for. */
export function prepareFifteenTables(): void {
  tablesOf(WIDEST_SEARCHED);
  stagesOf(WIDEST_SEARCHED);
}

/** `now` gives the time in milliseconds. */
export function createFifteenSolver(now: () => number): ImprovingSolver {
  /**
   * The rest of each recent answer, by the position after its first move. Without it, a search that ends in
   * time could take back the move of one that did not, for ever. With it, each answer is shorter than the last.
   */
  const sequels = new Map<string, Solution>();

  function remember(tiles: Tiles, { moves, optimal }: Solution): void {
    const key = afterMoves(tiles, moves.slice(0, 1)).join();
    sequels.delete(key);
    sequels.set(key, { moves: moves.slice(1), optimal });
    if (sequels.size > REMEMBERED_ANSWERS) sequels.delete(sequels.keys().next().value as string);
  }

  function search(tiles: Tiles, known: readonly Direction[] | undefined, timeLimitMs: number): Solution {
    const width = widthOf(tiles);
    if (width <= WIDEST_SEARCHED) {
      // Building tables is no part of the time limit, or a first answer would be worse than the next.
      tablesOf(width);
      const deadline = width < WIDEST_SEARCHED ? Infinity : now() + timeLimitMs;
      const found = findShortest(tiles, { shorterThan: known?.length, isLate: () => now() >= deadline });
      if (found === 'none shorter') return { moves: [...(known ?? [])], optimal: true };
      if (found !== 'late') return { moves: found, optimal: true };
    }
    const staged = solveByStages(tiles);
    const moves = known && known.length <= staged.length ? [...known] : staged;
    return { moves, optimal: moves.length === 0 };
  }

  return {
    solve(grid, options) {
      const timeLimitMs = options?.timeLimitMs === undefined ? USUAL_TIME_LIMIT_MS : options.timeLimitMs;
      if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
        throw new RangeError(`expected a time limit of 0 or more milliseconds, found ${quote(timeLimitMs)}`);
      }
      checkGrid(rulesFifteen, grid);
      const tiles = grid.flat();
      const sequel = sequels.get(tiles.join());
      const solution = sequel?.optimal
        ? { moves: [...sequel.moves], optimal: true }
        : search(tiles, sequel?.moves, timeLimitMs);
      remember(tiles, solution);
      return solution;
    },
    improve: (grid, known, timeLimitMs) => search(grid.flat(), known, timeLimitMs),
  };
}
