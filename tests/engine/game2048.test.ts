import { describe, expect, it } from 'vitest';
import { Game, range } from '../../src/index.ts';
import { playRandomly } from '../support/games.ts';
import { grid, gridText } from '../support/grids.ts';

const BLANK = '0 0 0 0';
const noTiles = { nextValue: () => null };

function startedAt(text, options = {}) {
  const game = new Game(grid(text), { initializer: noTiles, ...options });
  game.start();
  return game;
}

describe('sliding', () => {
  it.each([
    ['slides to the wall', '0 2 0 4', '2 4 0 0', 0],
    ['merges across a gap', '2 0 0 2', '4 0 0 0', 4],
    ['merges a pair once', '8 8 16 0', '16 16 0 0', 16],
    ['merges nearest the wall first', '2 2 2 0', '4 2 0 0', 4],
    ['merges two pairs', '4 4 4 4', '8 8 0 0', 16],
    ['merges large tiles', '0 131072 131072 0', '262144 0 0 0', 262144],
  ])('%s', (_, before, after, score) => {
    const game = startedAt([before, BLANK, BLANK, BLANK].join('/'));
    game.moveLeft();
    expect([game.getState()[0].join(' '), game.getScore()]).toEqual([after, score]);
  });

  it.each([
    ['moveUp', '0 2 0/0 0 0/0 0 0'],
    ['moveDown', '0 0 0/0 0 0/0 2 0'],
    ['moveLeft', '0 0 0/2 0 0/0 0 0'],
    ['moveRight', '0 0 0/0 0 2/0 0 0'],
  ])('%s names the way the tiles travel', (method, after) => {
    const game = startedAt('0 0 0/0 2 0/0 0 0');
    game[method]();
    expect(gridText(game.getState())).toBe(after);
  });

  it('orders events from the wall outward', () => {
    const game = startedAt(`4 2 0 2/${BLANK}/${BLANK}/${BLANK}`);
    game.moveRight();
    expect(game.getRecord().turns[1].events).toEqual([
      {
        type: 'merge',
        from: [
          [1, 4],
          [1, 2],
        ],
        to: [1, 4],
        value: 4,
      },
      { type: 'move', from: [1, 1], to: [1, 3], value: 4 },
    ]);
  });

  it('makes no turn of a blocked move', () => {
    const game = startedAt('2 4 0/0 0 0/0 0 0');
    game.moveLeft();
    expect([game.canUndo(), game.getRecord().turns.length]).toEqual([false, 1]);
  });
});

describe('status', () => {
  it.each([
    ['2 4 2/4 2 4/2 4 2', 'lose', false, false],
    ['2 4 2/4 2 4/2 4 4', 'playing', false, true],
    ['512 4 2/4 2 4/2 4 2', 'win', true, false],
    ['1024 0 0/0 0 0/0 0 0', 'win', true, true],
    [`1024 0 0 0/${BLANK}/${BLANK}/${BLANK}`, 'playing', false, true],
  ])('of %s is %s', (text, ...facts) => {
    const game = startedAt(text);
    expect([game.getStatus(), game.hasWon(), game.canMove()]).toEqual(facts);
  });

  it('follows a given target, and play goes on past it', () => {
    const game = startedAt('8 8 0/0 0 0/0 0 0', { target: 16 });
    game.moveLeft();
    game.moveDown();
    expect([game.getStatus(), gridText(game.getState())]).toEqual(['win', '0 0 0/0 0 0/16 0 0']);
  });
});

describe('starting', () => {
  const tilesOf = (game) => game.getState().flat().filter(Boolean).length;

  it('is idle and takes no move until then', () => {
    const game = new Game(grid('0 2 0/0 0 0/0 0 0'));
    game.moveLeft();
    expect([game.getStatus(), gridText(game.getState())]).toEqual(['idle', '0 2 0/0 0 0/0 0 0']);
  });

  it.each([
    ['0 0 0/0 0 0/0 0 0', 2],
    ['8 0 0/0 0 0/0 0 0', 3],
    ['8 16 8/16 8 16/8 16 0', 9],
  ])('adds two tiles to %s once, as far as there is room', (text, tiles) => {
    const game = new Game(grid(text), { seed: 'room' });
    game.start();
    game.start();
    expect(tilesOf(game)).toBe(tiles);
  });

  it('draws a 4 one time in ten, on every cell alike', () => {
    const firsts = range(1, 8000).map((seed) => {
      const game = new Game(undefined, { seed: String(seed) });
      game.start();
      return game.getRecord().turns[0].events[0];
    });
    expect(Math.abs(firsts.filter(({ value }) => value === 4).length - 800)).toBeLessThan(80);
    for (const cell of range(0, 15)) {
      const hits = firsts.filter(({ at }) => (at[0] - 1) * 4 + at[1] - 1 === cell).length;
      expect(Math.abs(hits - 500)).toBeLessThan(80);
    }
  });

  it('returns to the initial state on restart, and repeats a given seed', () => {
    const game = playRandomly(new Game(grid('8 0 0/0 0 0/0 0 0'), { seed: 'again' }), 9);
    const record = game.getRecord();
    game.restart();
    expect([game.getStatus(), game.getScore(), tilesOf(game), game.canUndo()]).toEqual(['idle', 0, 1, false]);
    expect(playRandomly(game, 9).getRecord()).toEqual(record);
  });

  it('draws afresh after a restart when no seed was given', () => {
    const game = new Game();
    const { seed } = game.getRecord().header;
    game.restart();
    expect(game.getRecord().header.seed).not.toBe(seed);
  });

  it('copies grids in and out', () => {
    const initial = grid('2 0 0/0 0 0/0 0 0');
    const game = new Game(initial);
    initial[0][0] = 4;
    game.getState()[0][0] = 8;
    game.getRecord().header.board[0][0] = 16;
    game.restart();
    expect(game.getState()[0][0]).toBe(2);
  });

  it.each([
    [grid('2 0 0/0 0/0 0 0'), {}, /3 cells in row 2, found 2/],
    [grid('2 0 0/0 3 0/0 0 0'), {}, /power of two.* row 2, column 2, found 3/],
    [grid('2 0 0/0 -2 0/0 0 0'), {}, /row 2, column 2, found -2/],
    [grid('2 0/0 0'), {}, /size from 3 to 8, found 2/],
    [grid('2 0 0/0 0 0/0 0 0'), { size: 4 }, /size 4, found one of size 3/],
    [undefined, { size: 9 }, /size from 3 to 8, found 9/],
    [undefined, { target: 100 }, /target.*found 100/],
    [undefined, { seed: 7 }, /seed.*found 7/],
  ])('refuses %j with %j', (initial, options, cause) => {
    expect(() => new Game(initial, options)).toThrow(RangeError);
    expect(() => new Game(initial, options)).toThrow(cause);
  });
});

describe('an initializer', () => {
  function scripted(...draws) {
    const nextValue = (board) => {
      const [i, j, value] = draws.shift();
      return { cell: board.getCell(i, j), value };
    };
    const game = new Game(undefined, { size: 3, initializer: { nextValue } });
    game.start();
    return game;
  }

  it('replaces the seed, and is asked again after an undo', () => {
    const game = scripted([1, 1, 2], [1, 3, 2], [2, 2, 2], [3, 3, 4]);
    game.moveLeft();
    game.undo();
    game.moveLeft();
    expect(gridText(game.getState())).toBe('4 0 0/0 0 0/0 0 4');
    expect(game.getRecord().header).not.toHaveProperty('seed');
  });

  it.each([
    [[1, 1, 2], /occupied/],
    [[2, 2, 8], /2 or 4, found 8/],
  ])('cannot draw %j, and the game stays as it was', (draw, cause) => {
    const game = scripted([1, 1, 2], [1, 3, 2], draw);
    expect(() => game.moveLeft()).toThrow(cause);
    expect([gridText(game.getState()), game.getScore(), game.canUndo()]).toEqual([
      '2 0 2/0 0 0/0 0 0',
      0,
      false,
    ]);
  });
});
