import { createGameBoard, type GameBoard } from './gameBoard.ts';

/** Rows from the top, 0 for empty. */
export type Grid = number[][];
export type ReadonlyGrid = readonly (readonly number[])[];

/** The board that both games are played on. */
export type TileBoard = GameBoard<number>;

export function toGrid(board: TileBoard): Grid {
  return toRows(
    board.getAllCells().map((cell) => board.get(cell) ?? 0),
    board.width,
  );
}

export function toBoard(grid: ReadonlyGrid): TileBoard {
  const board = createGameBoard<number>(grid.length);
  fill(board, grid);
  return board;
}

export function fill(board: TileBoard, grid: ReadonlyGrid): void {
  for (const cell of board.getAllCells()) board.set(cell, grid[cell.i - 1]?.[cell.j - 1] || null);
}

/** Cuts values given row by row into a grid. */
export function toRows(values: readonly number[], width: number): Grid {
  const rows: Grid = [];
  for (let start = 0; start < values.length; start += width) rows.push(values.slice(start, start + width));
  return rows;
}
