import type { ReadonlyGrid } from '../../board/grid.ts';

/** Whether a list of distinct numbers has an even count of inversions. */
export function isEven(permutation: readonly number[]): boolean {
  let inversions = 0;
  permutation.forEach((value, index) => {
    for (let later = index + 1; later < permutation.length; later++) {
      if ((permutation[later] as number) < value) inversions++;
    }
  });
  return inversions % 2 === 0;
}

/**
 * A sideways move keeps the tiles' order. A move up or down carries one tile past width − 1 others,
 * so on an even width each row between the gap and the bottom flips the parity.
 */
export function isSolvable(grid: ReadonlyGrid): boolean {
  const rowsBelowGap = grid.length - 1 - grid.findIndex((row) => row.includes(0));
  const flips = rowsBelowGap * (grid.length - 1);
  return isEven(grid.flat().filter((tile) => tile !== 0)) === (flips % 2 === 0);
}
