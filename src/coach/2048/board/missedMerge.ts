import type { Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { ranksOf, slidesOf } from './rankBoard.ts';

/** 16. Making a smaller tile is only tidying up. */
const LARGE_RANK = 4;

/** The largest tile that `better` and one more slide can make, where `played` and one more cannot; else 0. */
export function missedMerge(grid: ReadonlyGrid, played: Direction, better: Direction): number {
  const board = Uint8Array.from(ranksOf(grid));
  const sumFrom = (least: number, ranks: Uint8Array): number =>
    ranks.reduce((sum, rank) => (rank >= least ? sum + 2 ** rank : sum), 0);
  const [afterPlayed, afterBetter] = [played, better].map((direction) => {
    const slid = slidesOf(board).get(direction) as Uint8Array;
    return [slid, ...slidesOf(slid).values()];
  }) as [Uint8Array[], Uint8Array[]];
  // The tiles from a rank up add up to more just when two merge into that rank.
  for (let rank = Math.max(...board) + 1; rank >= LARGE_RANK; rank--) {
    const most = (boards: Uint8Array[]): number => Math.max(...boards.map((each) => sumFrom(rank, each)));
    if (most(afterBetter) !== most(afterPlayed)) return most(afterBetter) > most(afterPlayed) ? 2 ** rank : 0;
  }
  return 0;
}
