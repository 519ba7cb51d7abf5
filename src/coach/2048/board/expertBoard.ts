import type { ReadonlyGrid } from '../../../board/grid.ts';

/** From this tile on the small judge no longer overrules the big network, which cost it games there. */
const EXPERT_TILE = 2048;

/** Whether a verdict on this board needs the big network. */
export function isExpertBoard(grid: ReadonlyGrid): boolean {
  return grid.length === 4 && grid.some((row) => row.some((tile) => tile >= EXPERT_TILE));
}
