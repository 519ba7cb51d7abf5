import { DIRECTIONS } from '../../../board/direction.ts';
import type { Level } from '../../approach.ts';
import { CHANCE_OF_FOUR } from '../board/bitboard.ts';
import { BLOCKED, countEmptyRanks, disorderOf, slideRanks } from '../board/rankBoard.ts';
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

const BUDGETS: Readonly<Record<Level, number>> = { quick: 1, standard: 8000, deep: 160_000 };
const SPAWN_CELLS = 6;
const FULL_HEALTH = 100;
/** A board whose disorder is this many times that of the searched one has half its health. */
const TOLERANCE = 4;

/** A search on a rule of thumb. A lost board has a health of 0. */
export function searchWithoutNetwork(ranks: readonly number[], level: Level): RankedMove[] {
  const size = Math.sqrt(ranks.length);
  const halfHealth = TOLERANCE * disorderOf(Uint8Array.from(ranks), size);
  const healthOf = (board: Uint8Array): number =>
    (FULL_HEALTH * halfHealth) / (halfHealth + disorderOf(board, size));
  return searchRanks(ranks, healthOf, { budget: BUDGETS[level], spawnCells: SPAWN_CELLS });
}
