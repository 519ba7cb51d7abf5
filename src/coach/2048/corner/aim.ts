// The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { type Position, positionAt, valueAt } from '../../../engine/events.ts';
import { mergedTiles, originsOf, pairsOf, type SlidTile, slidTiles } from '../board/slidTiles.ts';
import { cellsFrom, HOMES, type Home } from './home.ts';

/**
 * What a move does. It holds of the board after the slide, before the new tile. "The corner" is the home
 * corner, or any corner where no home is given.
 */
export type MoveAim =
  /** No other move is legal. */
  | { readonly kind: 'only' }
  /**
   * Two tiles merge into `tile`, the largest that the move makes. With `nextTo`, it lands beside a tile of
   * that value, which was on the board before: its equal, or else its double.
   */
  | { readonly kind: 'merge'; readonly tile: number; readonly nextTo?: number }
  /** The highest tile, `tile`, slides into the corner, where no such tile stood. It may never have been there. */
  | { readonly kind: 'corner'; readonly tile: number }
  /**
   * The home line is now full with no pair in it, and was not before. So the highest tile, `tile`, which is
   * in the corner, cannot move along it. Only with a home.
   */
  | { readonly kind: 'fill'; readonly tile: number; readonly line: 'row' | 'column' }
  /** Two tiles of `tile`, which shared no row or column, now lie side by side. */
  | { readonly kind: 'pair'; readonly tile: number }
  /** Two or more pairs merge, all of them 2s or 4s. */
  | { readonly kind: 'room' }
  /** Nothing merges, and the highest tile, `tile`, stays in the corner. */
  | { readonly kind: 'keep'; readonly tile: number }
  /** Nothing merges, and `tile` is the largest tile that slides. */
  | { readonly kind: 'slide'; readonly tile: number };

/** A smaller tile is not worth guarding, and making one is only tidying up. */
const LARGE_TILE = 16;

type Finding = readonly [aim: MoveAim, tiles: readonly SlidTile[]];

/** Of a legal move, with the tiles that it speaks of where they stand before the move. There is always one. */
export function aimOf(
  grid: ReadonlyGrid,
  direction: Direction,
  home?: Home,
): { aim: MoveAim; cells: Position[] } {
  const [aim, tiles] = findAim(grid, direction, home);
  return { aim, cells: originsOf(tiles) };
}

function findAim(grid: ReadonlyGrid, direction: Direction, home?: Home): Finding {
  const tiles = slidTiles(grid, direction).sort((a, b) => b.value - a.value);
  const moved = tiles.filter(({ hasMoved }) => hasMoved);
  const moves = (other: Direction): boolean => slidTiles(grid, other).some(({ hasMoved }) => hasMoved);
  if (!DIRECTIONS.some((other) => other !== direction && moves(other))) return [{ kind: 'only' }, moved];

  const merged = mergedTiles(tiles);
  const made = merged[0]?.value ?? 0;
  const [pair] = pairsOf(tiles).filter(isNewPair);
  const paired = pair?.[0].value ?? 0;
  const lines = (home ? [home] : HOMES).map((each) => homeLineOf(each, grid.length));
  const highest = (tiles[0] as SlidTile).value;
  const inCorner = tiles.filter(
    ({ value, at }) => value === highest && lines.some(([cell]) => isAt(at, cell)),
  );
  const [cornered] = inCorner;
  const wasCornered = lines.some(([cell]) => cell && valueAt(grid, cell) === highest);
  const isGuarded = cornered !== undefined && highest >= LARGE_TILE && made < highest;

  if (isGuarded && !wasCornered) return [{ kind: 'corner', tile: highest }, [cornered]];
  if (made >= LARGE_TILE && made >= paired) return mergeOf(merged);
  if (pair && paired >= LARGE_TILE) return [{ kind: 'pair', tile: paired }, pair];
  const filled = home && isGuarded && filledLine(grid, tiles, lines[0] as Position[]);
  if (filled) {
    const line = home.side === 'up' || home.side === 'down' ? 'row' : 'column';
    return [{ kind: 'fill', tile: highest, line }, filled];
  }
  if (pair && paired >= made) return [{ kind: 'pair', tile: paired }, pair];
  if (made > 0) {
    const merge = mergeOf(merged);
    return merged.length > 1 && merge[1].length === 1 ? [{ kind: 'room' }, merged] : merge;
  }
  const kept = inCorner.find(({ hasMoved }) => !hasMoved);
  if (kept) return [{ kind: 'keep', tile: highest }, [kept]];
  if (cornered && !wasCornered) return [{ kind: 'corner', tile: highest }, [cornered]];
  return [{ kind: 'slide', tile: (moved[0] as SlidTile).value }, moved.slice(0, 1)];
}

/** Of one merged tile or more, the largest first. */
function mergeOf(merged: readonly SlidTile[]): Finding {
  const largest = merged[0] as SlidTile;
  const tile = largest.value;
  for (const nextTo of [tile, 2 * tile]) {
    for (const each of merged.filter(({ value }) => value === tile)) {
      const neighbour = each.neighbours.find((other) => other?.value === nextTo && other.from.length === 1);
      if (neighbour) return [{ kind: 'merge', tile, nextTo }, [each, neighbour]];
    }
  }
  return [{ kind: 'merge', tile }, [largest]];
}

function isNewPair(pair: readonly SlidTile[]): boolean {
  const [first, second, ...merged] = originsOf(pair) as [Position, Position, ...Position[]];
  return merged.length === 0 && first[0] !== second[0] && first[1] !== second[1];
}

/** The tiles of a line that the slide has made firm; `null` if it has not. */
function filledLine(grid: ReadonlyGrid, tiles: readonly SlidTile[], line: Position[]): SlidTile[] | null {
  const isFirm = (values: number[]): boolean =>
    values.every((value, index) => value > 0 && value !== values[index + 1]);
  const after = line.map((cell) => tiles.find(({ at }) => isAt(at, cell)));
  const wasFirm = isFirm(line.map((cell) => valueAt(grid, cell)));
  return !wasFirm && isFirm(after.map((tile) => tile?.value ?? 0)) ? (after as SlidTile[]) : null;
}

/** From the corner on. */
function homeLineOf(home: Home, size: number): Position[] {
  return cellsFrom(home, size)
    .slice(0, size)
    .map((cell) => positionAt(cell, size));
}

function isAt([row, column]: Position, cell?: Position): boolean {
  return row === cell?.[0] && column === cell[1];
}
