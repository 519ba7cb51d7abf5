import { type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { Level } from '../../levels.ts';
import { TILES } from '../board/rankBoard.ts';
import { bestFirst, type RankedMove } from '../search/rankedMove.ts';
import { searchRanks } from '../search/rankSearch.ts';
import { cellsFrom, desertingMoves, type Home, snakeOf } from './home.ts';

const BUDGETS: Readonly<Record<Level, number>> = { quick: 1, standard: 16_000, deep: 320_000 };
const SPAWN_CELLS = 8;

/**
 * The legal moves, best first. A board is worth the sum of its tiles, weighed 1, ½, ¼, … along the snake.
 * It is searched with its home turned to the top left, so that all eight homes play alike. A move that
 * deserts the home comes last.
 */
export function searchCorner(ranks: readonly number[], home: Home, level: Level): RankedMove[] {
  const size = Math.sqrt(ranks.length);
  const weights = new Float64Array(ranks.length);
  for (const [step, cell] of snakeOf({ side: 'up', end: 'left' }, size).entries()) weights[cell] = 2 ** -step;

  function worthOf(board: Uint8Array): number {
    let worth = 0;
    for (let cell = 0; cell < board.length; cell++) {
      worth += (TILES[board[cell] as number] as number) * (weights[cell] as number);
    }
    return worth;
  }

  const turned = cellsFrom(home, size).map((cell) => ranks[cell] as number);
  const turnedBack: Record<Direction, Direction> = {
    up: home.side,
    down: OPPOSITE[home.side],
    left: home.end,
    right: OPPOSITE[home.end],
  };
  const moves = searchRanks(turned, worthOf, { budget: BUDGETS[level], spawnCells: SPAWN_CELLS });
  const ranked = bestFirst(moves).map(({ direction, value }) => ({
    direction: turnedBack[direction],
    value,
  }));
  const deserting = desertingMoves(ranks, home);
  const loyal = ranked.filter(({ direction }) => !deserting.includes(direction));
  const least = Math.min(...loyal.map(({ value }) => value));
  const others = ranked.filter((move) => !loyal.includes(move));
  return [...loyal, ...others.map(({ direction, value }) => ({ direction, value: Math.min(value, least) }))];
}
