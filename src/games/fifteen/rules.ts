import { OPPOSITE } from '../../board/direction.ts';
import { type ReadonlyGrid, type TileBoard, toBoard, toGrid } from '../../board/grid.ts';
import { applyEvents, type Move, positionOf, type SlideEvent, type SpawnEvent } from '../../engine/events.ts';
import { inputError } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import type { Rules } from '../../engine/rules.ts';
import { deal, drawPermutation } from './deal.ts';
import { isSolvable } from './parity.ts';

function checkTiles(grid: ReadonlyGrid): void {
  const values = grid.flat();
  const absent = values.findIndex((_, tile) => !values.includes(tile));
  if (absent >= 0) {
    const found = absent === 0 ? 'no gap' : `${absent} missing`;
    throw inputError(
      'missing-tile',
      `expected the tiles 1 to ${values.length - 1} once each and one gap, found ${found}`,
      { found: String(absent) },
    );
  }
  if (!isSolvable(grid)) {
    throw inputError(
      'unsolvable',
      "expected a solvable position, found an unsolvable one: with the gap's row counted, the order of its tiles has odd parity, and no slide changes that",
    );
  }
}

function checkOpening(board: TileBoard, spawns: readonly SpawnEvent[]): void {
  const tiles = board.width ** 2 - 1;
  const expected = board.any((value) => value !== null) ? 0 : tiles;
  if (spawns.length !== expected) {
    const wanted = expected === 0 ? 'no spawns on a given board' : `a deal of ${tiles} tiles`;
    throw inputError('wrong-spawn', `expected ${wanted}, found ${spawns.length}`);
  }
  const stray = spawns.find(({ at }) => !board.getCellOrNull(...at));
  if (stray)
    throw inputError('wrong-spawn', `expected a spawn on the board, found one off it at ${quote(stray.at)}`);
  const dealt = toBoard(toGrid(board));
  applyEvents(dealt, spawns);
  checkTiles(toGrid(dealt));
}

function isSolved(board: TileBoard): boolean {
  const cells = board.getAllCells().slice(0, -1);
  return cells.every((cell, index) => board.get(cell) === index + 1);
}

/** The gap plays the part of the wall: the tile next to it goes first. */
function slide(board: TileBoard, { direction, count }: Move): SlideEvent[] {
  let gap = board.find((value) => value === null);
  if (!gap || isSolved(board)) return [];
  const events: SlideEvent[] = [];
  while (events.length < count) {
    const from = board.getNeighbour(gap, OPPOSITE[direction]);
    const value = from && board.get(from);
    if (!from || value === null) return [];
    events.push({ type: 'move', from: positionOf(from), to: positionOf(gap), value });
    gap = from;
  }
  return events;
}

export const rulesFifteen: Rules = {
  name: 'fifteen',
  checkTiles,
  drawOpening: (board, draw) => deal(board, () => drawPermutation(board.width, draw)),
  checkOpening,
  slide,
  points: (slides) => slides.length,
  hasWon: isSolved,
  canMove: (board) => board.any((value) => value !== null) && !isSolved(board),
};
