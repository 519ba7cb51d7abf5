import type { ReadonlyGrid } from '../../board/grid.ts';

/** Hardly anyone makes this tile without keeping a board as tidy as those that the big network learnt from. */
const EXPERT_TILE = 4096;

/** Whether the big network is the judge of this board, in place of the small one. */
export function isExpertBoard(grid: ReadonlyGrid): boolean {
  return grid.length === 4 && grid.some((row) => row.some((tile) => tile >= EXPERT_TILE));
}
