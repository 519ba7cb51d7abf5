import { type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { Level } from '../../approach.ts';
import { remembering } from '../../remembering.ts';
import { MAX_RANK, toBitboard } from '../board/bitboard.ts';
import { TILES } from '../board/rankBoard.ts';
import { FURTHER_SCORE } from '../networks/outlook.ts';
import { Expectimax } from '../search/expectimax.ts';
import { bestFirst, type RankedMove } from '../search/rankedMove.ts';
import { searchRanks } from '../search/rankSearch.ts';
import { cellsFrom, type Home, snakeOf } from './home.ts';

/** How many boards a search values before it stops going deeper. */
const BUDGETS: Readonly<Record<Level, number>> = { quick: 1, standard: 1500, deep: 30_000 };
const SPAWN_CELLS = 8;

/** Each cell's weight, with home at the top left: 1, ½, ¼, … along the snake. */
const weightsOf = remembering((size: number) => {
  const snake = snakeOf({ side: 'up', end: 'left' }, size);
  return Float64Array.from(snake, (_, cell) => 2 ** -snake.indexOf(cell));
});

/** The same worth on a bitboard, a row at a time, which is several times as fast. */
const search4x4 = remembering(() => {
  const weights = weightsOf(4);
  const rows = new Float64Array(4 << 16).map((_, index) => {
    let worth = 0;
    for (let column = 0; column < 4; column++) {
      worth +=
        (TILES[(index >> (4 * column)) & 15] as number) * (weights[4 * (index >> 16) + column] as number);
    }
    return worth;
  });
  const worthOf = (row: number, bits: number): number => rows[(row << 16) | (bits & 0xffff)] as number;
  const evaluate = (top: number, bottom: number): number =>
    worthOf(0, top) + worthOf(1, top >>> 16) + worthOf(2, bottom) + worthOf(3, bottom >>> 16);
  return new Expectimax({ evaluate }, { ...FURTHER_SCORE, pointWorth: 0, promising: 0.6 });
});

/**
 * The legal moves, best first. A board is worth the weighed sum of its
 * tiles. It is searched with its home turned to the top left, so that all eight homes play alike.
 */
export function searchCorner(ranks: readonly number[], home: Home, level: Level): RankedMove[] {
  const turned = cellsFrom(home, Math.sqrt(ranks.length)).map((cell) => ranks[cell] as number);
  const turnedBack: Record<Direction, Direction> = {
    up: home.side,
    down: OPPOSITE[home.side],
    left: home.end,
    right: OPPOSITE[home.end],
  };
  return bestFirst(searchTopLeft(turned, BUDGETS[level])).map(({ direction, value }) => ({
    direction: turnedBack[direction],
    value,
  }));
}

function searchTopLeft(ranks: readonly number[], budget: number): RankedMove[] {
  if (ranks.length === 16 && Math.max(...ranks) < MAX_RANK)
    return search4x4().search(toBitboard(ranks), budget);
  const weights = weightsOf(Math.sqrt(ranks.length));
  const worthOf = (board: Uint8Array): number =>
    board.reduce((worth, rank, cell) => worth + (TILES[rank] as number) * (weights[cell] as number), 0);
  return searchRanks(ranks, worthOf, { budget: budget * ranks.length, spawnCells: SPAWN_CELLS });
}
