import type { Level } from '../../levels.ts';

/** 64. A tile this large keeps its cell for a long while. */
const LARGE_RANK = 6;
/** By the number of large tiles. Nine losses in ten come with six or more, which is a quarter of the moves. */
const STANDARD_BUDGETS = [200, 200, 200, 200, 200, 500, 2500, 9000];
const SCALES: Readonly<Record<Level, number>> = { quick: 0, standard: 1, deep: 20 };

/** For play at every level, for a move that this would mark down, and for one that then seems a mistake. */
export const BUDGETS_3X3 = { play: 600, suspect: 5000, grave: 150_000 };

/** How many boards a search values before it stops going deeper. The work goes where games are lost. */
export function budgetFor(ranks: readonly number[], level: Level): number {
  const largeTiles = ranks.filter((rank) => rank >= LARGE_RANK).length;
  return SCALES[level] * (STANDARD_BUDGETS[Math.min(largeTiles, STANDARD_BUDGETS.length - 1)] as number);
}
