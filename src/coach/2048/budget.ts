import type { Level } from '../levels.ts';
import type { Bitboard } from './bitboard.ts';

/** 64. A tile this large keeps its cell for a long while. */
const LARGE_RANK = 6;
/** By the number of large tiles. Nine losses in ten come with six or more, which is a quarter of the moves. */
const STANDARD_BUDGETS = [200, 200, 200, 200, 200, 500, 2500, 9000];
const SCALES: Readonly<Record<Level, number>> = { quick: 0, standard: 1, deep: 20 };

/** The same at every level, since the 3×3 network is both the player and the judge. */
export const BUDGET_3X3 = 600;

/** How many boards a search values before it stops going deeper. The work goes where games are lost. */
export function budgetFor(board: Bitboard, level: Level): number {
  let largeTiles = 0;
  for (const half of board) {
    for (let rest = half; rest !== 0; rest >>>= 4) if ((rest & 15) >= LARGE_RANK) largeTiles++;
  }
  return SCALES[level] * (STANDARD_BUDGETS[Math.min(largeTiles, STANDARD_BUDGETS.length - 1)] as number);
}
