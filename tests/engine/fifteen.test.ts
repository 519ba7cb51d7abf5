import { expect, it } from 'vitest';
import { GameOfFifteen, isEven, range } from '../../src/index.ts';
import { grid, gridText, SOLVED } from '../support/grids.ts';

const SCRAMBLED = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';

function startedAt(text) {
  const game = new GameOfFifteen(grid(text));
  game.start();
  return game;
}

it.each(range(3, 8))('deals a solvable, unsolved board of size %i with the gap last', (size) => {
  const game = new GameOfFifteen(undefined, { size, seed: 'deal' });
  expect(game.getState().flat()).toEqual(Array(size * size).fill(0));
  game.start();
  const tiles = game.getState().flat();
  expect(tiles.pop()).toBe(0);
  expect(tiles.toSorted((a, b) => a - b)).toEqual(range(1, size * size - 1));
  expect([isEven(tiles), game.getStatus()]).toEqual([true, 'playing']);
});

it('slides a run as one turn, and counts its tiles', () => {
  const game = startedAt(SCRAMBLED);
  game.move('up', 3);
  expect([gridText(game.getState()), game.getScore()]).toEqual(['1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15', 3]);
  expect(game.getRecord({ short: true }).turns[1]).toEqual({ command: 'up', count: 3 });
  game.undo();
  expect([gridText(game.getState()), game.getScore()]).toEqual([SCRAMBLED, 0]);
});

it.each([
  ['down', 1],
  ['right', 2],
  ['up', 4],
])('is blocked by %s with a count of %i', (direction, count) => {
  const game = startedAt(SCRAMBLED);
  game.move(direction, count);
  expect([gridText(game.getState()), game.canUndo()]).toEqual([SCRAMBLED, false]);
});

it('takes no more moves once solved', () => {
  const game = startedAt(SCRAMBLED);
  game.move('up', 3);
  game.move('left', 2);
  game.moveRight();
  expect([gridText(game.getState()), game.getStatus(), game.canMove()]).toEqual([SOLVED, 'win', false]);
});

it('deals what an initializer gives, and records no seed', () => {
  const game = new GameOfFifteen(undefined, {
    size: 3,
    initializer: { initialPermutation: [2, 3, 1, 4, 5, 6, 7, 8] },
  });
  game.start();
  expect(gridText(game.getState())).toBe('2 3 1/4 5 6/7 8 0');
  expect(game.getRecord().header).not.toHaveProperty('seed');
});

it("counts the gap's row in solvability", () => {
  expect(startedAt('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12').getStatus()).toBe('playing');
  expect(() => startedAt('1 2 3 4/5 6 7 8/9 10 11 0/12 13 14 15')).toThrow(/unsolvable/);
});

it.each([
  [[2, 1, 3, 4, 5, 6, 7, 8], /unsolvable/],
  [[1, 1, 3, 4, 5, 6, 7, 8], /2 missing/],
  [[1, 2, 3], /permutation of 8 tiles/],
])('refuses the deal %j', (initialPermutation, cause) => {
  const game = new GameOfFifteen(undefined, { size: 3, initializer: { initialPermutation } });
  expect(() => game.start()).toThrow(cause);
  expect(game.getStatus()).toBe('idle');
});
