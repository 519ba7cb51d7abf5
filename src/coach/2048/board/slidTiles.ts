// What a player can see on a board that has slid. The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import { type ReadonlyGrid, toBoard } from '../../../board/grid.ts';
import type { Cell } from '../../../board/squareBoard.ts';
import { applyEvents, type Position, positionOf } from '../../../engine/events.ts';
import { slide } from '../../../games/2048/slide.ts';

export interface SlidTile {
  readonly value: number;
  readonly at: Position;
  /** Where it stood before the slide, or where the two stood that merged into it. */
  readonly from: readonly Position[];
  readonly hasMoved: boolean;
  readonly isInCorner: boolean;
  /** One for each side that is not the edge; `null` for an empty cell. */
  readonly neighbours: (SlidTile | null)[];
}

/** The tiles after a slide, row by row. */
export function slidTiles(grid: ReadonlyGrid, direction: Direction): SlidTile[] {
  const board = toBoard(grid);
  const events = slide(board, direction);
  applyEvents(board, events);
  const tiles = new Map<Cell, SlidTile>();
  for (const cell of board.filter((value) => value !== null)) {
    const event = events.find(({ to }) => to[0] === cell.i && to[1] === cell.j);
    tiles.set(cell, {
      value: board.get(cell) as number,
      at: positionOf(cell),
      from: event?.type === 'merge' ? event.from : [event?.from ?? positionOf(cell)],
      hasMoved: event !== undefined,
      isInCorner: [cell.i, cell.j].every((index) => index === 1 || index === board.width),
      neighbours: [],
    });
  }
  for (const [cell, { neighbours }] of tiles) {
    for (const side of DIRECTIONS) {
      const neighbour = board.getNeighbour(cell, side);
      if (neighbour) neighbours.push(tiles.get(neighbour) ?? null);
    }
  }
  return [...tiles.values()];
}

/** The highest tiles that are in a corner. */
export function cornered(tiles: readonly SlidTile[]): SlidTile[] {
  const highest = Math.max(...tiles.map(({ value }) => value));
  return tiles.filter(({ value, isInCorner }) => isInCorner && value === highest);
}

export function mergedTiles(tiles: readonly SlidTile[]): SlidTile[] {
  return tiles.filter(({ from }) => from.length > 1);
}

/** Equal tiles side by side. Three in a row are two pairs. */
export function pairsOf(tiles: readonly SlidTile[]): [SlidTile, SlidTile][] {
  return tiles.flatMap((tile, index) =>
    tiles
      .slice(index + 1)
      .filter((other) => other.value === tile.value && tile.neighbours.includes(other))
      .map((other): [SlidTile, SlidTile] => [tile, other]),
  );
}

export function walledIn({ value, neighbours }: SlidTile): boolean {
  return neighbours.every((neighbour) => neighbour !== null && neighbour.value > value);
}

/** Where the tiles stood before the slide, row by row. */
export function originsOf(tiles: readonly SlidTile[]): Position[] {
  return [...new Set(tiles)].flatMap(({ from }) => from).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
