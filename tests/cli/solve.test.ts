import { expect, it } from 'vitest';
import { jsonOf, tileslide } from '../support/terminal.ts';

const EIGHT = '1 0 3/4 2 5/7 8 6';

it('solves a Fifteen in letters that replay below its board', async () => {
  const { out, err } = await tileslide(['solve', '-'], EIGHT);
  expect([out, err]).toEqual(['ULU\n', '1 0 3\n4 2 5\n7 8 6\n3 moves, optimal.\n']);
  expect((await jsonOf(['replay', '-'], `${EIGHT}\n${out}`)).status).toBe('win');
  expect(await jsonOf(['solve', '-'], EIGHT)).toEqual({
    game: 'fifteen',
    board: [
      [1, 0, 3],
      [4, 2, 5],
      [7, 8, 6],
    ],
    solution: 'ULU',
    moves: ['up', 'left', 'up'],
    optimal: true,
  });
});

it('ranks the legal moves of a 2048 position', async () => {
  const { moves } = await jsonOf(['solve', '-'], '2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0');
  expect(moves.map(({ direction }) => direction)).toEqual(['down']);
  expect((await tileslide(['solve', '-'], '2 4 2/4 2 4/2 4 2')).out).toBe('No move is left.\n');
});

it.each([['solve'], ['review'], ['convert', '--to', 'link']])(
  '%s shows how it read a board',
  async (...call) => {
    const { err } = await tileslide([...call, '-'], '0x0000000000120034');
    expect(err).toContain(' 0  0  0  0\n 0  0  0  0\n 0  0  2  4\n 0  0  8 16\n');
  },
);

it('solves row by row when asked', async () => {
  const board = '8 6 7/2 5 4/3 0 1';
  const { out, err } = await tileslide(['solve', '-', '--method', 'rows'], board);
  const { moves, optimal } = await jsonOf(['solve', '-', '--method', 'rows'], board);
  expect([err, optimal]).toEqual([`8 6 7\n2 5 4\n3 0 1\n${moves.length} moves, row by row.\n`, false]);
  expect((await jsonOf(['replay', '-'], `${board}\n${out}`)).status).toBe('win');
  expect(moves.length).toBeGreaterThan((await jsonOf(['solve', '-'], board)).moves.length);
});

it('ranks by the corner method when asked, and says what the first move does', async () => {
  const call = ['solve', '-', '--method', 'corner'];
  const board = '0 0 0 0/0 0 0 0/0 0 0 2/16 16 32 128';
  expect((await jsonOf(call, board)).moves[0]).toMatchObject({
    direction: 'right',
    aim: { kind: 'merge', tile: 32 },
  });
  expect((await tileslide(call, board)).err).toContain('\nSliding right merges the 16s, next to your 32.\n');
});

it.each([
  ['corner', EIGHT, /goes with 2048/],
  ['columns', EIGHT, /shortest or rows/],
  ['rows', '2 4 2/4 2 4/2 4 2', /goes with a Fifteen/],
])('refuses the method %s for %s as a wrong call', async (method, board, message) => {
  const { code, err } = await tileslide(['solve', '-', '--method', method], board);
  expect([code, err]).toEqual([2, expect.stringMatching(message)]);
});
