// The one thing that a player is told about a 2048 slip, and the tiles that show it.
import type { Grid } from '../../board/grid.ts';
import { missedMerge } from '../../coach/2048/board/missedMerge.ts';
import {
  cornered,
  mergedTiles,
  originsOf,
  pairsOf,
  type SlidTile,
  slidTiles,
  walledIn,
} from '../../coach/2048/board/slidTiles.ts';
import type { MoveReview } from '../../coach/review.ts';
import { type Position, valueAt } from '../../engine/events.ts';

export interface Cause {
  /** The gravest first. `lostCorner` is a corner that could have been taken back. */
  readonly kind:
    | 'stuck'
    | 'corner'
    | 'lostCorner'
    | 'side'
    | 'trap'
    | 'chain'
    | 'merge'
    | 'room'
    | 'walled'
    | 'risk';
  /** Where the tiles stand before the move. */
  readonly cells: readonly Position[];
  /** The tile that its sentence names. */
  readonly tile?: number;
}

/** From this chance on, the end of the game matters more than any habit. */
const GRAVE_DANGER = 0.3;

export function causeOf({ played, better, habit, reasons: [reason] = [] }: MoveReview, grid: Grid): Cause {
  const tiles = slidTiles(grid, played);
  const other = slidTiles(grid, better ?? played);
  const moved = tiles.filter(({ hasMoved }) => hasMoved);
  const cellsWith = (tile: number): Position[] =>
    grid.flatMap((values, row) =>
      values.flatMap((value, column): Position[] => (value === tile ? [[row + 1, column + 1]] : [])),
    );
  const shown = (kind: Cause['kind'], some: readonly SlidTile[]): Cause => ({
    kind,
    cells: originsOf(some.length > 0 ? some : moved),
  });
  const danger = reason?.kind === 'danger' ? reason.played : 0;

  if (habit === 'crowd' || danger >= GRAVE_DANGER) return shown('stuck', moved);
  if (habit === 'corner' || (!habit && reason?.kind === 'corner')) {
    const tile = Math.max(...grid.flat());
    const corner = cornered(other).find(
      ({ at }) =>
        valueAt(grid, at) === tile &&
        !tiles.some((each) => each.value >= tile && String(each.at) === String(at)),
    )?.at;
    return corner
      ? { kind: 'corner', tile, cells: [corner] }
      : { kind: 'lostCorner', tile, cells: cellsWith(tile) };
  }
  if (habit === 'side') {
    const valueBefore = ({ value, from }: SlidTile): number => value / from.length;
    const tile = Math.max(...moved.map(valueBefore));
    return {
      ...shown(
        'side',
        moved.filter((each) => valueBefore(each) === tile),
      ),
      tile,
    };
  }
  if (habit === 'trap' || habit === 'chain') return shown(habit, moved);
  if (danger > 0) return shown('stuck', moved);
  const tile = missedMerge(grid, played, better ?? played);
  if (tile) return { kind: 'merge', tile, cells: cellsWith(tile / 2) };
  if (habit === 'ahead' || reason?.kind === 'room' || reason?.kind === 'merge' || reason?.kind === 'pairs')
    return shown('room', [...mergedTiles(other), ...pairsOf(other).flat()]);
  return reason?.kind === 'trapped' ? shown('walled', tiles.filter(walledIn)) : shown('risk', moved);
}
