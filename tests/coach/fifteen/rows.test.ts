import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dealFifteen } from '../../../scripts/bench/coachFifteenPlayers.ts';
import { toRows } from '../../../src/board/grid.ts';
import { createFifteenAdviser } from '../../../src/coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../../src/coach/fifteen/solver.ts';
import { afterMoves } from '../../../src/coach/fifteen/tiles.ts';
import { grid, SOLVED } from '../../support/grids.ts';

const solver = createFifteenSolver(() => 0);
const adviser = createFifteenAdviser(solver, 'rows');
const byRows = (board) => solver.solve(board, { method: 'rows' });

describe.each([3, 4, 5, 6, 7, 8])('on size %i', (size) => {
  const forDeals = (check) =>
    fc.assert(
      fc.property(fc.string(), (seed) => check(dealFifteen(size, seed))),
      { seed: size, numRuns: size < 6 ? 10 : 2 },
    );

  it('the solution by rows solves, and never disturbs a finished row', () => {
    forDeals((session) => {
      let finished = 0;
      for (const direction of byRows(session.grid).moves) {
        expect(session.play({ direction, count: 1 })).not.toBeNull();
        const inOrder = session.grid.flat().findIndex((tile, cell) => tile !== cell + 1);
        const rows = Math.min(Math.floor(inOrder / size), size - 2);
        expect(rows).toBeGreaterThanOrEqual(finished);
        finished = rows;
      }
      expect(session.hasWon).toBe(true);
    });
  });

  it('hints give that solution move by move, and leave an aim only with its tiles home for good', () => {
    forDeals(({ grid: start }) => {
      let tiles = start.flat();
      let aim = [];
      const placed = [];
      for (const direction of byRows(start).moves) {
        const hint = adviser.evaluate(toRows(tiles, size), 'quick').hint();
        expect(hint.direction).toBe(direction);
        if (!aim.includes(hint.step.tiles[0])) placed.push(...aim);
        aim = hint.step.tiles;
        expect(placed.filter((tile) => tiles[tile - 1] !== tile)).toEqual([]);
        tiles = afterMoves(tiles, [direction]);
      }
    });
  });
});

it('aims at single tiles, the last two of a row, the columns of the last two rows, and the last three', () => {
  const session = dealFifteen(4, 'aims');
  const aims = new Set();
  while (!session.hasWon) {
    const { direction, step: aim } = adviser.evaluate(session.grid, 'standard').hint();
    aims.add(aim.tiles.toSorted((a, b) => a - b).join('+'));
    session.play({ direction, count: 1 });
  }
  expect([...aims].join(' ')).toBe('1 2 3+4 5 6 7+8 9+13 10+14 11+12+15');
  expect(adviser.evaluate(session.grid, 'standard').hint()).toBeNull();
});

it('calls a solution by rows optimal only where that is plain', () => {
  expect(byRows(grid(SOLVED))).toEqual({ moves: [], optimal: true });
  expect(byRows(grid('1 2 3/4 5 6/0 7 8'))).toEqual({ moves: ['left', 'left'], optimal: true });
  expect(byRows(grid('8 6 7/2 5 4/3 0 1')).optimal).toBe(false);
});

it.each([
  ['bad-argument', () => solver.solve(grid(SOLVED), { method: 'columns' })],
  ['bad-argument', () => solver.solve(grid(SOLVED), { method: 'rows', timeLimitMs: -1 })],
  ['unsolvable', () => byRows(grid('2 1 3/4 5 6/7 8 0'))],
  ['unsolvable', () => adviser.evaluate(grid('2 1 3/4 5 6/7 8 0'), 'quick').hint()],
  ['illegal-move', () => adviser.evaluate(grid('1 2 3/4 5 6/7 0 8')).verdict({ direction: 'up', count: 1 })],
  [
    'illegal-move',
    () => adviser.evaluate(grid('1 2 3/4 5 6/7 0 8')).verdict({ direction: 'left', count: 2 }),
  ],
  [
    'illegal-move',
    () => adviser.evaluate(grid('1 2 3/4 5 6/7 0 8')).verdict({ direction: 'left', count: 0 }),
  ],
])('refuses bad input %# as %s', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
