import type { Grid } from '../../board/grid.ts';
import { isInputError } from '../../engine/inputError.ts';
import { attempt } from '../checks/fault.ts';
import { isPowerOfTwo, isWholeBoard, numberIn } from './cells.ts';
import type { Line } from './lines.ts';
import { NAMES_MOVES } from './moveLines.ts';
import type { Row } from './rows.ts';
import { gridOf } from './square.ts';

export interface Board extends Pick<Row, 'line' | 'name'> {
  readonly rows: readonly Row[];
  readonly grid: Grid;
}

const GOAL = /goal|target|(final|end) (state|config)/i;
const SCRAMBLE = /scramble/i;

/** Each run of rows that spells a square. */
export function boardsIn(all: readonly Row[]): Board[] {
  const boards: Board[] = [];
  for (let at = 0; at < all.length; at++) {
    const { line, name, cells } = all[at] as Row;
    const height = isWholeBoard(cells) ? 1 : Math.max(cells.length, all[at + 1]?.cells.length ?? 0);
    const rows = all.slice(at, at + height);
    const grid = (height === 1 || (height > 2 && height <= 8)) && attempt(() => gridOf(rows));
    if (!grid || isInputError(grid) || grid.length < 3) continue;
    boards.push({ line, name, rows, grid });
    at += height - 1;
  }
  return boards;
}

/** Of the first two boards, a Fifteen that is named so, or else a solved one of only two. A board by itself is no goal. */
export function goalAmong(
  boards: readonly Board[],
  rows: readonly Row[],
  lines: readonly Line[],
): Board | undefined {
  const fifteens = boards
    .slice(0, 2)
    .filter(({ name, grid }) => grid.flat().includes(1) && !SCRAMBLE.test(name));
  const goal =
    fifteens.find(({ name }) => GOAL.test(name)) ?? fifteens.find(({ grid }) => !boards[2] && isSolved(grid));
  // Even a start that cannot be read keeps a named goal from opening in its place.
  const mayNameStart = ({ line, label, text }: Line): boolean =>
    line !== goal?.line && (/start|initial/i.test(text) || (!!label && !GOAL.test(label)));
  const isNamed =
    goal && (GOAL.test(goal.name) || lines.some(({ line, label }) => label && line === goal.line));
  const hasOther = rows.some(
    (row) => !goal?.rows.includes(row) && (row.cells.length > 2 || isWholeBoard(row.cells)),
  );
  return hasOther || (isNamed && lines.some(mayNameStart)) ? goal : undefined;
}

export function isSolved(grid: Grid): boolean {
  return grid.flat().every((tile, index) => tile === (index + 1) % grid.length ** 2);
}

/** Whether a row above or below all boards is a size, a count or a scramble's chat, and no part of the first. */
export function isAside({ line, name, cells }: Row, board: Board): boolean {
  if (NAMES_MOVES.test(name)) return false;
  if (SCRAMBLE.test(board.name) && !isWholeBoard(cells)) return true;
  if (line > board.line && cells.every((cell) => /^\d+$/.test(cell))) {
    if (cells.length === 1 && !/\brow/i.test(name)) return true;
    // A Fifteen's moves may be written as the tiles that slide.
    const tiles = board.grid.flat().filter(Boolean);
    if (tiles.includes(1) && cells.every((cell) => tiles.includes(Number(cell)))) return false;
  }
  // Only a 2048 that leaves its empty cells out has rows of a tile or two.
  const isWhole = board.rows.some((row) => row.cells.some((cell) => cell && !isPowerOfTwo(numberIn(cell))));
  const isNoTile = (cell: string): boolean =>
    !isPowerOfTwo(numberIn(cell) ?? 2) || cell === `${board.grid.length}`;
  return cells.length < 3 && (isWhole || cells.some(isNoTile));
}
