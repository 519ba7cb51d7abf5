// The page loads this file, so it imports no search code.
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { ranksOf } from '../board/rankBoard.ts';

const SIZE = 4;
const LOCKED_TILES = 8;
/** 64 to 256. Below, the board is roomy enough to need no lock. Above, eight free cells hardly ever suffice. */
const GOAL_RANKS = { least: 6, most: 8 };

/** For each way to turn and mirror the board, the cell that comes to lie on each cell. */
const VIEWS = Array.from({ length: 8 }, (_, view) =>
  Array.from({ length: SIZE * SIZE }, (_, cell) => {
    const seen = view & 4 ? (cell >> 2) | ((cell & 3) << 2) : cell;
    return seen ^ (view & 1 ? 3 : 0) ^ (view & 2 ? 12 : 0);
  }),
);

/** Eight large tiles, each half of the one before, packed into a corner. One more of the smallest merges them all. */
export interface Formation {
  /** The board's cells in the order that puts that corner at the top left. The cells below count in it. */
  readonly view: readonly number[];
  readonly locked: readonly number[];
  /** The rank of the smallest locked tile, and the free cells beside it. */
  readonly goalRank: number;
  readonly goalCells: readonly number[];
  /** What the locked tiles then merge into. */
  readonly tile: number;
}

/** Whether the strongest method tries to work this position out exactly. */
export function isEndgame(grid: ReadonlyGrid): boolean {
  return formationOf(ranksOf(grid)) !== null;
}

export function formationOf(ranks: readonly number[]): Formation | null {
  if (ranks.length !== SIZE * SIZE) return null;
  const falling = [...ranks].sort((a, b) => b - a);
  const goalRank = falling[LOCKED_TILES - 1] as number;
  if (goalRank < GOAL_RANKS.least || goalRank > GOAL_RANKS.most) return null;
  if (falling.slice(0, LOCKED_TILES).some((rank, index) => rank !== goalRank + LOCKED_TILES - 1 - index))
    return null;
  // The order is the board's own, so that its mirror images get the very same answer.
  const sights = VIEWS.map((view) => ({ view, seen: view.map((cell) => ranks[cell] as number) })).sort(
    (a, b) => b.seen.reduce((order, rank, cell) => order || rank - (a.seen[cell] as number), 0),
  );
  for (const { view, seen } of sights) {
    const larger = [...seen.keys()].filter((cell) => (seen[cell] as number) > goalRank);
    for (const last of [...seen.keys()].filter((cell) => seen[cell] === goalRank)) {
      const locked = [...larger, last];
      const goalCells = [last % SIZE < SIZE - 1 ? last + 1 : -1, last + SIZE].filter(
        (cell) => cell >= 0 && cell < seen.length && !locked.includes(cell),
      );
      if (isPacked(locked) && goalCells.length > 0 && goalCells.every((cell) => seen[cell] !== goalRank))
        return { view, locked, goalRank, goalCells, tile: 2 ** (goalRank + LOCKED_TILES) };
    }
  }
  return null;
}

/** Whether no slide up or to the left can shift any of these cells' tiles. */
function isPacked(cells: readonly number[]): boolean {
  return cells.every(
    (cell) => (cell % SIZE === 0 || cells.includes(cell - 1)) && (cell < SIZE || cells.includes(cell - SIZE)),
  );
}
