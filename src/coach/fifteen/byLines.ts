import type { Direction } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import { Phase } from './phase.ts';
import { findShortest, WIDEST_SEARCHED } from './shortest.ts';
import { afterMoves, REFLECTED, reflect, type Tiles, widthOf } from './tiles.ts';

/** A phase takes as many tiles as keep its table within this many states. */
const MOST_STATES = 1 << 20;

const phasesByWidth: Phase[][] = [];

/**
 * A good solution at once, for 4×4 and up: rows first or columns first, whichever is shorter. Each way's
 * answer after its first move is the rest of it, so the shorter of the two shrinks with every move followed.
 */
export function solveByLines(tiles: Tiles): Direction[] {
  const rowsFirst = [...solveRowsFirst(tiles)];
  const columnsFirst = [...solveRowsFirst(reflect(tiles))].map((direction) => REFLECTED[direction]);
  return columnsFirst.length < rowsFirst.length ? columnsFirst : rowsFirst;
}

/** Peels off the top row and the left column until three rows of four are left, which a search can finish. */
function* solveRowsFirst(start: Tiles): Generator<Direction> {
  const width = widthOf(start);
  let tiles = start;
  for (const phase of phasesOf(width)) {
    const moves = phase.solve(tiles);
    yield* moves;
    tiles = afterMoves(tiles, moves);
  }
  if (width > WIDEST_SEARCHED) yield* solveRowsFirst(innerSquare(tiles));
  else yield* findShortest(tiles, { firstFree: width }) as Direction[];
}

/** Builds the phases of a width the first time that they are asked for. */
export function phasesOf(width: number): Phase[] {
  phasesByWidth[width] ??= buildPhases(width);
  return phasesByWidth[width];
}

function buildPhases(width: number): Phase[] {
  const row = range(1, width);
  const column = range(1, width - 1).map((rowIndex) => rowIndex * width + 1);
  const phases: Phase[] = [];
  let free = range(0, width * width - 1);
  for (const line of width > WIDEST_SEARCHED ? [row, column] : [row]) {
    while (line.length > 0) {
      let count = line.length;
      // The last tile of a line cannot get in alone.
      while (free.length ** (count + 1) > MOST_STATES || line.length - count === 1) count--;
      const tiles = line.splice(0, count);
      phases.push(new Phase(tiles, free, width));
      free = free.filter((cell) => !tiles.includes(cell + 1));
    }
  }
  return phases;
}

/** The puzzle that is left without the top row and the left column, numbered afresh. */
function innerSquare(tiles: Tiles): Tiles {
  const width = widthOf(tiles);
  return tiles
    .filter((_, cell) => cell >= width && cell % width !== 0)
    .map((tile) => tile && tile - width - Math.floor((tile - 1) / width));
}
