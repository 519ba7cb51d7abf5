import type { Direction } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { checkGrid } from '../../engine/header.ts';
import { mismatch } from '../../engine/inputError.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { phasesOf, solveByLines } from './byLines.ts';
import { solveByRows } from './byRows.ts';
import { FIFTEEN_METHODS, type FifteenMethod } from './method.ts';
import { findShortest, lateAfter, tablesOf, WIDEST_SEARCHED } from './shortest.ts';
import { afterMoves, leastMoves, type Tiles, widthOf } from './tiles.ts';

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
   * get a good solution at once. The method `rows` solves row by row, as people learn it, and needs no limit.
   */
  solve(
    grid: ReadonlyGrid,
    options?: { readonly timeLimitMs?: number; readonly method?: FifteenMethod },
  ): Solution;
}

/** The solver as the adviser uses it: limited by steps of search, not by time, so that answers repeat. */
export interface ImprovingSolver extends FifteenSolver {
  /** Like `solve`. Its first move is that of a shortest solution, or else that of `solveByLines`. */
  advise(tiles: Tiles, steps: number): Solution;
  /** Remembers nothing. It is quicker for knowing one solution, and never longer than that one. */
  improve(tiles: Tiles, steps: number, known?: readonly Direction[]): Solution;
}

const USUAL_TIME_LIMIT_MS = 10_000;
/** How many games can follow their hints at once. */
const REMEMBERED_ANSWERS = 64;

/** Builds the 4×4 tables now, which the first solution would otherwise wait for. */
export function prepareFifteenTables(): void {
  tablesOf(WIDEST_SEARCHED);
  phasesOf(WIDEST_SEARCHED);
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

  function answer(tiles: Tiles, isLate: () => boolean): Solution {
    const sequel = sequels.get(tiles.join());
    const solution = sequel?.optimal
      ? { moves: [...sequel.moves], optimal: true }
      : search(tiles, sequel?.moves, isLate);
    remember(tiles, solution);
    return solution;
  }

  return {
    solve(grid, options) {
      const { timeLimitMs = USUAL_TIME_LIMIT_MS, method = 'shortest' } = options ?? {};
      if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
        throw mismatch('bad-argument', 'a time limit of 0 or more milliseconds', timeLimitMs);
      }
      checkMethod(method, FIFTEEN_METHODS);
      const tiles = checkedTiles(grid);
      if (method === 'rows') {
        const moves = solveByRows(tiles);
        return { moves, optimal: moves.length === leastMoves(tiles) };
      }
      // Building tables is no part of the time limit, or a first answer would be worse than the next.
      if (grid.length === WIDEST_SEARCHED) tablesOf(WIDEST_SEARCHED);
      const deadline = now() + timeLimitMs;
      return answer(tiles, () => now() >= deadline);
    },
    advise: (tiles, steps) => answer(tiles, lateAfter(steps)),
    improve: (tiles, steps, known) => search(tiles, known, lateAfter(steps)),
  };
}

export function checkMethod(method: string, known: readonly string[]): void {
  if (!known.includes(method))
    throw mismatch('bad-argument', `the method ${known.map((name) => `"${name}"`).join(' or ')}`, method);
}

export function checkedTiles(grid: ReadonlyGrid): Tiles {
  checkGrid(rulesFifteen, grid);
  return grid.flat();
}

function search(tiles: Tiles, known: readonly Direction[] | undefined, isLate: () => boolean): Solution {
  const width = widthOf(tiles);
  if (width <= WIDEST_SEARCHED) {
    const found = findShortest(tiles, {
      shorterThan: known?.length,
      ...(width === WIDEST_SEARCHED && { isLate }),
    });
    if (found === 'none shorter') return { moves: [...(known ?? [])], optimal: true };
    if (found !== 'late') return { moves: found, optimal: true };
  }
  const byLines = solveByLines(tiles);
  const moves = known && known.length < byLines.length ? [...known] : byLines;
  return { moves, optimal: moves.length === leastMoves(tiles) };
}
