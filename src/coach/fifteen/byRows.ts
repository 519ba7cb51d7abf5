import type { Direction } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import { Group, type Step } from './steps.ts';
import { afterMoves, isHome, type Tiles, tilesInOrder, widthOf } from './tiles.ts';

const groupsByWidth: Group[][] = [];

/** The solution that people learn, or its steps until `isDone`. The answer after its first move is the rest of it. */
export function solveByRows(start: Tiles, isDone = (_: Tiles) => false): Direction[] {
  const moves: Direction[] = [];
  let tiles = start;
  while (!isDone(tiles)) {
    const step = currentStep(tiles);
    if (!step) break;
    tiles = afterMoves(tiles, step.moves);
    moves.push(...step.moves);
  }
  return moves;
}

/** The first group whose tiles are not all home; `null` on a solved board. */
export function currentGroup(tiles: Tiles): Group | null {
  return groupsOf(widthOf(tiles))[finishedGroups(tiles)] ?? null;
}

export function currentStep(tiles: Tiles): Step | null {
  return currentGroup(tiles)?.step(tiles) ?? null;
}

export function finishedGroups(tiles: Tiles): number {
  const groups = groupsOf(widthOf(tiles));
  const index = groups.findIndex((group) => !group.tiles.every((tile) => isHome(tiles, tile)));
  return index < 0 ? groups.length : index;
}

/** A board's parts are its rows, the last two as one. */
export function partsOf(tiles: Tiles): number {
  return widthOf(tiles) - 1;
}

/** How many parts stand finished, from the top. */
export function finishedParts(tiles: Tiles): number {
  const firstAway = tilesInOrder(tiles);
  if (firstAway === tiles.length - 1) return partsOf(tiles);
  return Math.min(Math.floor(firstAway / widthOf(tiles)), partsOf(tiles) - 1);
}

function groupsOf(width: number): Group[] {
  groupsByWidth[width] ??= listGroups(width).map(
    (tiles, index, all) => new Group(tiles, cellsLeftBy(all.slice(0, index).flat(), width), width),
  );
  return groupsByWidth[width];
}

function cellsLeftBy(placed: readonly number[], width: number): number[] {
  return range(0, width * width - 1).filter((cell) => !placed.includes(cell + 1));
}

function listGroups(width: number): number[][] {
  const groups: number[][] = [];
  for (const row of range(1, width - 2)) {
    const last = row * width;
    // The last tile of a row cannot get in alone.
    groups.push(...range(last - width + 1, last - 2).map((tile) => [tile]), [last - 1, last]);
  }
  const corner = width * (width - 1);
  for (const tile of range(corner - width + 1, corner - 2)) groups.push([tile, tile + width]);
  return [...groups, [corner - 1, corner, corner + width - 1]];
}
