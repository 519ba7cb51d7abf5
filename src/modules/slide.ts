import type { Direction } from '../board/direction.ts';
import type { Grid, ReadonlyGrid } from '../board/grid.ts';
import { checkGrid, SIZES } from '../engine/header.ts';
import { rules2048 } from '../games/2048/rules.ts';
import { checkDirection } from './checkDirection.ts';

export interface Slide {
  readonly grid: Grid;
  /** The sum of the merged tiles. */
  readonly points: number;
  readonly moved: boolean;
}

/** A 2048 slide with no new tile. Bots call it in their inner loops, so it works on numbers and makes no events. */
export function slide(grid: ReadonlyGrid, direction: Direction): Slide {
  checkDirection(direction);
  if (!isSurelyValid(grid)) checkGrid(rules2048, grid);
  const size = grid.length;
  const isVertical = direction === 'up' || direction === 'down';
  const step = direction === 'up' || direction === 'left' ? 1 : -1;
  const wall = step === 1 ? 0 : size - 1;
  const after = grid.map((row) => row.slice());
  let points = 0;
  let moved = false;
  for (let lane = 0; lane < size; lane++) {
    let free = wall;
    let mergeable = 0;
    for (let from = wall; from >= 0 && from < size; from += step) {
      const row = after[isVertical ? from : lane] as number[];
      const tile = row[isVertical ? lane : from] as number;
      if (tile === 0) continue;
      const merges = tile === mergeable;
      const to = merges ? free - step : free;
      mergeable = merges ? 0 : tile;
      if (merges) points += 2 * tile;
      else free += step;
      if (to === from) continue;
      moved = true;
      row[isVertical ? lane : from] = 0;
      (after[isVertical ? to : lane] as number[])[isVertical ? lane : to] = merges ? 2 * tile : tile;
    }
  }
  return { grid: after, points, moved };
}

/** The quick half of the check: it knows tiles of up to 31 bits, and names no fault. */
function isSurelyValid(grid: ReadonlyGrid): boolean {
  if (!Array.isArray(grid) || !SIZES.includes(grid.length)) return false;
  for (const row of grid) {
    if (!Array.isArray(row) || row.length !== grid.length) return false;
    for (const tile of row) {
      if (typeof tile !== 'number' || tile === 1 || (tile & -tile & 0x7fffffff) !== tile) return false;
    }
  }
  return true;
}
