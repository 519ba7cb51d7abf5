import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/board/direction.ts';
import { Game, slide } from '../../src/index.ts';
import { any2048, PROPERTY_RUNS } from '../support/games.ts';
import { grid } from '../support/grids.ts';

it('gives what a game with no new tiles does, and leaves its grid alone', () => {
  const property = fc.property(any2048, fc.constantFrom(...DIRECTIONS), (source, direction) => {
    const before = source.getState().map(Object.freeze);
    const game = new Game(before, { initializer: { nextValue: () => null } });
    game.start();
    game.move(direction);
    expect(slide(before, direction)).toEqual({
      grid: game.getState(),
      points: game.getScore(),
      moved: game.canUndo(),
    });
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('merges each tile once', () => {
  expect(slide(grid('2 2 4 0/2 2 2 2/4 0 2 2/0 0 0 0'), 'left').grid).toEqual(
    grid('4 4 0 0/4 4 0 0/4 4 0 0/0 0 0 0'),
  );
});

it.each([1, 3, -2, 2.5, -(2 ** 31), 2 ** 32 + 2, '2', null])('refuses the tile %j', (tile) => {
  expect(() => slide([[tile, 0, 0], ...grid('0 0 0/0 0 0')], 'up')).toThrow(
    expect.objectContaining({ code: 'bad-tile' }),
  );
});

it.each([
  ['2 0 0/0 0/0 0 0', 'up', 'not-square'],
  ['2 0/0 0', 'up', 'bad-size'],
  ['2 0 0/0 0 0/0 0 0', 'north', 'bad-argument'],
])('refuses %s, %s', (text, direction, code) => {
  expect(() => slide(grid(text), direction)).toThrow(expect.objectContaining({ code }));
});
