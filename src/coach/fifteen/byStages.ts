import type { Direction } from '../../board/direction.ts';
import { range } from '../../board/range.ts';
import { findShortest, WIDEST_SEARCHED } from './shortest.ts';
import { Stage } from './stage.ts';
import { afterMoves, REFLECTED, reflect, type Tiles, widthOf } from './tiles.ts';

/** A stage takes as many tiles as keep its table within this many states. */
const MOST_STATES = 1 << 20;

const stagesByWidth: Stage[][] = [];

/**
 * A good solution at once, for 4×4 and up: rows first or columns first, whichever is shorter. Each way's
 * answer after its first move is the rest of it, so the shorter of the two shrinks with every move followed.
 */
export function solveByStages(tiles: Tiles): Direction[] {
  const rowsFirst = solveRowsFirst(tiles);
  const columnsFirst = solveRowsFirst(reflect(tiles)).map((direction) => REFLECTED[direction]);
  return columnsFirst.length < rowsFirst.length ? columnsFirst : rowsFirst;
}

/** Peels off the top row and the left column until three rows of four are left, which a search can finish. */
function solveRowsFirst(start: Tiles): Direction[] {
  const width = widthOf(start);
  const moves: Direction[] = [];
  let tiles = start;
  for (const stage of stagesOf(width)) {
    const stageMoves = stage.solve(tiles);
    tiles = afterMoves(tiles, stageMoves);
    moves.push(...stageMoves);
  }
  if (width > WIDEST_SEARCHED) return moves.concat(solveRowsFirst(innerSquare(tiles)));
  return moves.concat(findShortest(tiles, { firstFree: width }) as Direction[]);
}

/** Builds the stages of a width the first time that they are asked for. */
export function stagesOf(width: number): Stage[] {
  stagesByWidth[width] ??= buildStages(width);
  return stagesByWidth[width];
}

function buildStages(width: number): Stage[] {
  const row = range(1, width);
  const column = range(1, width - 1).map((rowIndex) => rowIndex * width + 1);
  const stages: Stage[] = [];
  let free = range(0, width * width - 1);
  for (const line of width > WIDEST_SEARCHED ? [row, column] : [row]) {
    while (line.length > 0) {
      let count = line.length;
      // The last tile of a line cannot get in alone.
      while (free.length ** (count + 1) > MOST_STATES || line.length - count === 1) count--;
      const tiles = line.splice(0, count);
      stages.push(new Stage(tiles, free, width));
      free = free.filter((cell) => !tiles.includes(cell + 1));
    }
  }
  return stages;
}

/** The puzzle that is left without the top row and the left column, numbered afresh. */
function innerSquare(tiles: Tiles): Tiles {
  const width = widthOf(tiles);
  return tiles
    .filter((_, cell) => cell >= width && cell % width !== 0)
    .map((tile) => tile && tile - width - Math.floor((tile - 1) / width));
}
