import type { Direction } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import { Phase } from './phase.ts';
import { afterMoves, isHome, type Tiles, tilesInOrder, widthOf } from './tiles.ts';

interface Plan {
  /** The tiles of each phase, in order. */
  readonly aims: readonly (readonly number[])[];
  /** Each is built when it is first needed, so that a hint waits for one small table at most. */
  readonly phases: Phase[];
}

const plansByWidth: Plan[] = [];

/**
 * The solution that people learn, or its phases until `isDone`. Every move either
 * finishes the current phase or shortens it, so the answer after its first move is the rest of it.
 */
export function solveByRows(start: Tiles, isDone = (_: Tiles) => false): Direction[] {
  const moves: Direction[] = [];
  let tiles = start;
  for (let phase = currentPhase(tiles); phase && !isDone(tiles); phase = currentPhase(tiles)) {
    const phaseMoves = phase.solve(tiles);
    tiles = afterMoves(tiles, phaseMoves);
    moves.push(...phaseMoves);
  }
  return moves;
}

/** The first phase whose tiles are not all home; `null` on a solved board. */
export function currentPhase(tiles: Tiles): Phase | null {
  const width = widthOf(tiles);
  const { aims, phases } = planOf(width);
  const index = finishedPhases(tiles);
  const aim = aims[index];
  if (!aim) return null;
  phases[index] ??= new Phase(aim, cellsLeftBy(aims.slice(0, index).flat(), width), width);
  return phases[index];
}

export function finishedPhases(tiles: Tiles): number {
  const { aims } = planOf(widthOf(tiles));
  const index = aims.findIndex((aim) => !aim.every((tile) => isHome(tiles, tile)));
  return index < 0 ? aims.length : index;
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

function planOf(width: number): Plan {
  plansByWidth[width] ??= { aims: listAims(width), phases: [] };
  return plansByWidth[width];
}

function cellsLeftBy(placed: readonly number[], width: number): number[] {
  return range(0, width * width - 1).filter((cell) => !placed.includes(cell + 1));
}

function listAims(width: number): number[][] {
  const aims: number[][] = [];
  for (const row of range(1, width - 2)) {
    const last = row * width;
    // The last tile of a row cannot get in alone.
    aims.push(...range(last - width + 1, last - 2).map((tile) => [tile]), [last - 1, last]);
  }
  const corner = width * (width - 1);
  for (const tile of range(corner - width + 1, corner - 2)) aims.push([tile, tile + width]);
  return [...aims, [corner - 1, corner, corner + width - 1]];
}
