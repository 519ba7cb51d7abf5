import { DIRECTIONS } from '../../../board/direction.ts';
import { CHANCE_OF_FOUR } from '../board/bitboard.ts';
import { BLOCKED, countEmptyRanks, slideRanks } from '../board/rankBoard.ts';
import type { RankedMove } from './rankedMove.ts';

const MAX_DEPTH = 8;

interface Effort {
  /** The search goes one spawn deeper until the boards that it has judged hold this many cells. */
  readonly budget: number;
  /** On a roomy board one spawn is much like another, so no more than this many cells are tried. */
  readonly spawnCells: number;
}

/** Expectimax for any size and any tile: the legal moves in no order. A lost board is worth 0. */
export function searchRanks(
  ranks: readonly number[],
  valueOfBoard: (board: Uint8Array) => number,
  { budget, spawnCells }: Effort,
): RankedMove[] {
  const size = Math.sqrt(ranks.length);
  const root = Uint8Array.from(ranks);
  const boards = Array.from({ length: MAX_DEPTH + 1 }, () => new Uint8Array(ranks.length));
  let work = 0;

  function average(board: Uint8Array, depth: number): number {
    if (depth === 0) {
      work += board.length;
      return valueOfBoard(board);
    }
    const stride = Math.ceil(countEmptyRanks(board) / spawnCells);
    let total = 0;
    let tried = 0;
    for (let cell = 0, passed = 0; cell < board.length; cell++) {
      if (board[cell] !== 0 || passed++ % stride !== 0) continue;
      board[cell] = 1;
      total += (1 - CHANCE_OF_FOUR) * best(board, depth - 1);
      board[cell] = 2;
      total += CHANCE_OF_FOUR * best(board, depth - 1);
      board[cell] = 0;
      tried++;
    }
    return total / tried;
  }

  function best(board: Uint8Array, depth: number): number {
    const slid = boards[depth] as Uint8Array;
    let value = 0;
    for (const direction of DIRECTIONS) {
      if (slideRanks(board, size, direction, slid) !== BLOCKED) value = Math.max(value, average(slid, depth));
    }
    return value;
  }

  for (let depth = 1; ; depth++) {
    const slid = boards[depth] as Uint8Array;
    const moves = DIRECTIONS.flatMap((direction) =>
      slideRanks(root, size, direction, slid) !== BLOCKED ? [{ direction, value: average(slid, depth) }] : [],
    );
    if (depth === MAX_DEPTH || work >= budget) return moves;
  }
}
