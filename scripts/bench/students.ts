// Simulated students of 4×4. They have their own idea of each habit, so that the coach does not mark its own work.
import { DIRECTIONS, type Direction, OPPOSITE } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import { ranksOf, slidesOf } from '../../src/coach/2048/board/rankBoard.ts';
import { cellsFrom, type Home } from '../../src/coach/2048/corner/home.ts';
import type { Habit } from '../../src/coach/2048/habits/report.ts';
import type { Random } from '../train/random.ts';
import { mean, sum } from './coachFigures.ts';

/** Chooses among the legal moves, less any that a coach has refused. */
export type Student = (grid: Grid, refused?: readonly Direction[]) => Direction | undefined;

/** A student thinks with its home at the top left. */
const USUAL: readonly Direction[] = ['up', 'left', 'right'];
const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4];

type Liking = (after: Uint8Array, direction: Direction, before: Uint8Array) => number | boolean;

const roomOf = (board: Uint8Array): number => board.filter((rank) => rank === 0).length;

const withNewTile = (board: Uint8Array, rank: number): Uint8Array[] =>
  [...board.keys()].filter((cell) => board[cell] === 0).map((cell) => board.with(cell, rank));

const roomAfterASwipe = (board: Uint8Array): number =>
  Math.max(0, ...[...slidesOf(board, USUAL).values()].map(roomOf));

/** The chance that the game is over within some new tiles, if all are 2s. */
function riskOf(board: Uint8Array, tiles: number): number {
  if (roomOf(board) > tiles) return 0;
  const risks = withNewTile(board, 1).map((dealt) =>
    Math.min(1, ...[...slidesOf(dealt).values()].map((next) => riskOf(next, tiles - 1))),
  );
  return mean(risks);
}

function chainOf(board: Uint8Array): number {
  const ranks = SNAKE.map((cell) => board[cell] as number);
  const end = ranks.findIndex((rank, step) => rank < 4 || rank > (ranks[step - 1] ?? rank));
  return sum(ranks.slice(0, end < 0 ? undefined : end).map((rank) => 2 ** rank));
}

/** What each habit asks, the most pressing first. More is better. */
const LIKINGS: readonly (readonly [Habit, Liking])[] = [
  ['crowd', (after) => riskOf(after, 2) < 0.3],
  ['side', (_, direction) => direction !== 'down'],
  ['corner', (after) => after[0] === Math.max(...after)],
  [
    'trap',
    (after) =>
      [1, 2].every((rank) => withNewTile(after, rank).every((dealt) => slidesOf(dealt, USUAL).size > 0)),
  ],
  ['chain', (after, _, before) => chainOf(after) >= chainOf(before)],
  ['ahead', (after) => roomAfterASwipe(after) + mean(withNewTile(after, 1).map(roomAfterASwipe))],
];

/** Keeps its habits, and then takes the most room. With the chance `slipRate` it moves at random. */
export function studentOf(habits: readonly Habit[], home: Home, random: Random, slipRate = 0): Student {
  const likings: Liking[] = [
    ...LIKINGS.flatMap(([habit, liking]) => (habits.includes(habit) ? liking : [])),
    roomOf,
  ];
  const cells = cellsFrom(home, 4);
  const shown = { up: home.side, down: OPPOSITE[home.side], left: home.end, right: OPPOSITE[home.end] };
  return (grid, refused = []) => {
    const ranks = ranksOf(grid);
    const before = Uint8Array.from(cells, (cell) => ranks[cell] as number);
    let open = [
      ...slidesOf(
        before,
        DIRECTIONS.filter((direction) => !refused.includes(shown[direction])),
      ),
    ];
    for (const liking of random.fraction() < slipRate ? [] : likings) {
      const scores = open.map(([direction, after]) => Number(liking(after, direction, before)));
      open = open.filter((_, index) => scores[index] === Math.max(...scores));
    }
    const [direction] = open[random.below(open.length)] ?? [];
    return direction && shown[direction];
  };
}
