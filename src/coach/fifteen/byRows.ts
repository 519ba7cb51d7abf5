import type { Direction } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import { positionAt } from '../../engine/events.ts';
import type { Hint } from '../adviser.ts';
import { Group, type Step } from './steps.ts';
import { afterMoves, cellsApart, isHome, type Tiles, widthOf } from './tiles.ts';

const THERE_AND_BACK = 2;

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
  const firstAway = tiles.findIndex((tile, cell) => tile !== cell + 1);
  if (firstAway === tiles.length - 1) return partsOf(tiles);
  return Math.min(Math.floor(firstAway / widthOf(tiles)), partsOf(tiles) - 1);
}

/**
 * The moves that sliding one tile adds to the task at hand, when hints do the rest. The task is to finish the
 * current group, and to mend the rows that are broken. The whole solution would be no measure: it swings by
 * dozens of moves with the luck of tiles that the player has not come to yet.
 */
export function setbackByRows(tiles: Tiles, direction: Direction): number {
  const groups = finishedGroups(tiles);
  const rows = nearlyFinishedRows(tiles);
  const isDone = (position: Tiles): boolean =>
    finishedGroups(position) > groups && finishedParts(position) >= rows;
  const after = afterMoves(tiles, [direction]);
  const added = 1 + solveByRows(after, isDone).length - solveByRows(tiles, isDone).length;
  const isHarmless = finishedGroups(after) >= groups && finishedParts(tiles) >= rows;
  // The steps are not the shortest way, so taking the tile back can be cheaper than going on by them.
  return Math.max(0, isHarmless ? Math.min(added, THERE_AND_BACK) : added);
}

/** A position has no past, but a row that the gap has cut through still has each tile at home or next to it. */
function nearlyFinishedRows(tiles: Tiles): number {
  const width = widthOf(tiles);
  const strays = tiles.filter((tile, cell) => tile > 0 && cellsApart(cell, tile - 1, width) > 1);
  return Math.min(width - 2, Math.floor((Math.min(...strays) - 1) / width));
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

/** `null` on a solved board. It needs no large table, so lessons ask for it without the worker. */
export function hintByRows(position: Tiles): Required<Omit<Hint, 'aim' | 'home' | 'leaving'>> | null {
  const step = currentStep(position);
  if (!step) return null;
  const { kind, tiles, goal, moves } = step;
  const width = widthOf(position);
  const direction = moves[0] as Direction;
  return {
    direction,
    caveat: null,
    step: { kind, tiles: [...tiles], goal: positionAt(goal, width) },
    tile: afterMoves(position, [direction])[position.indexOf(0)] as number,
    cells: [positionAt(position.indexOf(tiles[0] as number), width)],
  };
}
