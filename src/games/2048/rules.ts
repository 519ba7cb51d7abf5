import { DIRECTIONS } from '../../board/direction.ts';
import { type ReadonlyGrid, type TileBoard, toBoard, toGrid } from '../../board/grid.ts';
import type { Draw } from '../../engine/draws.ts';
import { applyEvents, type SpawnEvent, spawnAt } from '../../engine/events.ts';
import { badTile } from '../../engine/header.ts';
import { inputError, mismatch } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import type { Rules } from '../../engine/rules.ts';
import { slide } from './slide.ts';

const OPENING_TILES = 2;

function isTile(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 2 && 2 ** Math.round(Math.log2(value)) === value;
}

function checkTiles(grid: ReadonlyGrid): void {
  grid.forEach((row, rowIndex) => {
    const columnIndex = row.findIndex((value) => value !== 0 && !isTile(value));
    if (columnIndex >= 0) {
      throw badTile('a power of two from 2', grid, rowIndex, columnIndex);
    }
  });
}

function drawTile(board: TileBoard, draw: Draw): SpawnEvent | null {
  const empty = board.filter((value) => value === null);
  const cell = empty.length > 0 && empty[draw(empty.length)];
  return cell ? spawnAt(cell, draw(10) === 0 ? 4 : 2) : null;
}

function checkTile(board: TileBoard, { at, value }: SpawnEvent): void {
  const cell = board.getCellOrNull(...at);
  if (value !== 2 && value !== 4) throw mismatch('wrong-spawn', 'a spawn of 2 or 4', value);
  if (!cell)
    throw inputError('wrong-spawn', `expected a spawn on the board, found one off it at ${quote(at)}`);
  if (board.get(cell) !== null) {
    throw inputError(
      'wrong-spawn',
      `expected a spawn on an empty cell, found ${quote(at)} occupied by ${board.get(cell)}`,
    );
  }
}

/** The opening tiles, as far as there is room. Each sees those before it on a copy of the board. */
export function openWith(board: TileBoard, nextTile: (board: TileBoard) => SpawnEvent | null): SpawnEvent[] {
  const filling = toBoard(toGrid(board));
  const spawns: SpawnEvent[] = [];
  for (let asked = 0; asked < OPENING_TILES && filling.any((value) => value === null); asked++) {
    const spawn = nextTile(filling);
    if (!spawn) continue;
    checkTile(filling, spawn);
    applyEvents(filling, [spawn]);
    spawns.push(spawn);
  }
  return spawns;
}

export const rules2048: Rules = {
  name: '2048',
  checkTiles,
  drawOpening: (board, draw) => openWith(board, (filling) => drawTile(filling, draw)),
  checkOpening(board, spawns) {
    const filling = toBoard(toGrid(board));
    for (const spawn of spawns) {
      checkTile(filling, spawn);
      applyEvents(filling, [spawn]);
    }
  },
  slide: (board, { direction, count }) => (count === 1 ? slide(board, direction) : []),
  points: (slides) => slides.reduce((sum, event) => sum + (event.type === 'merge' ? event.value : 0), 0),
  hasWon: (board, target = Infinity) => board.any((value) => value !== null && value >= target),
  canMove: (board) => DIRECTIONS.some((direction) => slide(board, direction).length > 0),
  refill: { draw: drawTile, check: checkTile },
  target: {
    // Nine cells hold 1024 at the very most.
    usual: (size) => (size === 3 ? 512 : 2048),
    check(target) {
      if (!isTile(target)) throw mismatch('bad-header', 'the target to be a power of two', target);
    },
  },
};
