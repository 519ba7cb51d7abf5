import { cellsFrom, HOMES } from '../corner/home.ts';

const SIZE = 4;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

interface Kind {
  readonly lockedTiles: number;
  /** Of the smallest locked tile. */
  readonly goalRank: number;
  /** About how often the network still makes the tile after a move that gives the lock up. */
  readonly escape: number;
}

/** With a smaller goal the network needs no help, and a larger one hardly ever fits into the free cells. */
const KINDS: readonly Kind[] = [
  { lockedTiles: 8, goalRank: 5, escape: 0.85 },
  { lockedTiles: 8, goalRank: 6, escape: 0.6 },
  { lockedTiles: 8, goalRank: 7, escape: 0.15 },
  { lockedTiles: 8, goalRank: 8, escape: 0.01 },
  // Nine free cells take ten times the work, which pays only on the way to 32768.
  { lockedTiles: 7, goalRank: 8, escape: 0.25 },
];

/** 32768. From there on the network is out of its depth, so the table plays even where the chain has a gap. */
const RANK_PAST_NETWORK = 15;

/** For each way to turn and mirror the board, the cell that comes to lie on each cell. */
const VIEWS = HOMES.map((home) => cellsFrom(home, SIZE));

/** The largest tiles, all different, packed into a corner. One more of the smallest sets off a chain of merges. */
export interface Formation extends Kind {
  /** Of the tile that the chain ends in. */
  readonly madeRank: number;
  /** The board's cells in the order that puts that corner at the top left. The cells below count in it. */
  readonly view: readonly number[];
  readonly locked: readonly number[];
  /** The free cells beside the smallest locked tile. */
  readonly goalCells: readonly number[];
}

export function formationOf(ranks: readonly number[]): Formation | null {
  if (ranks.length !== CELLS.length) return null;
  const falling = [...ranks].sort((a, b) => b - a);
  for (const kind of KINDS) {
    const { lockedTiles, goalRank } = kind;
    const locked = falling.slice(0, lockedTiles);
    if (locked.at(-1) !== goalRank || new Set(locked).size < lockedTiles) continue;
    let madeRank = goalRank;
    while (locked.includes(madeRank)) madeRank++;
    if (madeRank < goalRank + lockedTiles && Math.max(...locked) < RANK_PAST_NETWORK) continue;
    const formations = viewsOf(ranks).flatMap((view) => formationsIn(view, ranks, { ...kind, madeRank }));
    const isMade = ({ view, goalCells }: Formation): boolean =>
      goalCells.some((cell) => ranks[view[cell] as number] === goalRank);
    if (formations[0]) return formations.some(isMade) ? null : formations[0];
  }
  return null;
}

/** In an order that is the board's own, so that its mirror images get the very same answer. */
function viewsOf(ranks: readonly number[]): number[][] {
  const seen = (view: number[], cell: number): number => ranks[view[cell] as number] as number;
  return [...VIEWS].sort((a, b) => CELLS.reduce((order, cell) => order || seen(b, cell) - seen(a, cell), 0));
}

function formationsIn(
  view: readonly number[],
  ranks: readonly number[],
  kind: Kind & Pick<Formation, 'madeRank'>,
): Formation[] {
  const rankAt = (cell: number): number => ranks[view[cell] as number] as number;
  return CELLS.filter((cell) => rankAt(cell) === kind.goalRank).flatMap((smallest) => {
    const locked = CELLS.filter((cell) => cell === smallest || rankAt(cell) > kind.goalRank);
    const goalCells = CELLS.filter((cell) => !locked.includes(cell) && cellsBefore(cell).includes(smallest));
    const isPacked = locked.flatMap(cellsBefore).every((cell) => locked.includes(cell));
    // Seven tiles are worth the work only in two rows, with the smallest at the open end.
    const isWorthIt = locked.length === 8 || (smallest === 2 * SIZE - 2 && locked.includes(SIZE - 1));
    return isPacked && isWorthIt && goalCells.length > 0 ? { ...kind, view, locked, goalCells } : [];
  });
}

/** The neighbours towards the top left corner. */
function cellsBefore(cell: number): number[] {
  return [...(cell % SIZE > 0 ? [cell - 1] : []), ...(cell >= SIZE ? [cell - SIZE] : [])];
}
