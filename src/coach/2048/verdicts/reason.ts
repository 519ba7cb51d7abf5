// The page loads this file, so it imports no search code.
import type { Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import type { Position } from '../../../engine/events.ts';
import {
  cornered,
  mergedTiles,
  originsOf,
  pairsOf,
  type SlidTile,
  slidTiles,
  walledIn,
} from '../board/slidTiles.ts';

interface Comparison {
  readonly played: number;
  readonly better: number;
}

/** A fact that favours the better move. It holds of the two boards after the slides, before the new tile. */
export type Reason =
  /** The exact chance that one of the next `within` new tiles ends the game, however well it is played. */
  | ({ readonly kind: 'danger'; readonly within: number } & Comparison)
  /** A highest tile is in a corner after the better move, and none is after the played one. */
  | { readonly kind: 'corner' }
  /** The empty cells. */
  | ({ readonly kind: 'room' } & Comparison)
  /** The better move merges two tiles into `tile`: the largest of which the two boards hold unequal numbers. */
  | { readonly kind: 'merge'; readonly tile: number }
  /** The pairs of equal tiles that lie side by side. */
  | ({ readonly kind: 'pairs' } & Comparison)
  /** The tiles that have a larger tile or the edge on every side. */
  | ({ readonly kind: 'trapped' } & Comparison);

/** The tiles that a reason concerns, where they stand in `grid`, before either move. Row by row. */
export function cellsOf(
  reason: Reason,
  grid: ReadonlyGrid,
  played: Direction,
  better: Direction,
): Position[] {
  return originsOf(concernedTiles(reason, slidTiles(grid, played), slidTiles(grid, better)));
}

function concernedTiles(reason: Reason, played: SlidTile[], better: SlidTile[]): SlidTile[] {
  switch (reason.kind) {
    case 'corner':
      return cornered(better);
    case 'room':
      return mergedTiles(better);
    case 'merge':
      return mergedTiles(better).filter(({ value }) => value === reason.tile);
    case 'pairs':
      return pairsOf(better).flat();
    case 'trapped':
      return played.filter(walledIn);
    case 'danger': {
      // The way out: what the better move merges or lines up, or else what it shifts.
      const wayOut = [...mergedTiles(better), ...pairsOf(better).flat()];
      return wayOut.length > 0 ? wayOut : better.filter(({ hasMoved }) => hasMoved);
    }
  }
}
