import { MAX_RANK } from '../../../src/coach/2048/board/bitboard.ts';
import { ranksOf, slidesOf } from '../../../src/coach/2048/board/rankBoard.ts';
import { cellsFrom } from '../../../src/coach/2048/corner/home.ts';
import { ChanceTable } from '../../../src/coach/2048/endgame/table.ts';

const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4];
/** The table wants the second row's locked tiles on the left. */
const view = cellsFrom({ side: 'up', end: 'right' }, 4);
const table = new ChanceTable();

/**
 * For a chain of seven or eight tiles from the top left: each move's exact chance of bringing a second of its
 * smallest tile beside it. The coach asks the table only from 8192 on, so the formation is written out here.
 */
export function chancesOf(grid) {
  const ranks = ranksOf(grid);
  const chain = SNAKE.filter((cell, step) => ranks[cell] === ranks[0] - step);
  const locked = chain.map((cell) => view.indexOf(cell)).sort((a, b) => a - b);
  const goalCells = chain.length === 8 ? [11] : [7, 10];
  const formation = { view, locked, goalCells, goalRank: ranks[chain.at(-1)] };
  const board = Uint8Array.from(ranks, (rank, cell) =>
    chain.includes(cell) ? MAX_RANK + chain.indexOf(cell) : rank,
  );
  const seen = (slid) => view.map((cell) => Math.min(slid[cell], MAX_RANK));
  return Object.fromEntries(
    [...slidesOf(board)].map(([direction, slid]) => [direction, table.chanceOf(formation, seen(slid))]),
  );
}
