import { expect, it } from 'vitest';
import { jsonOf, tileslide } from '../support/terminal.ts';

const EIGHT = '1 0 3/4 2 5/7 8 6';

it('solves a Fifteen in letters that replay below its board', async () => {
  const { out, err } = await tileslide(['solve', '-'], EIGHT);
  expect([out, err]).toEqual(['ULU\n', '3 moves, optimal.\n']);
  expect((await jsonOf(['replay', '-'], `${EIGHT}\n${out}`)).status).toBe('win');
  expect(await jsonOf(['solve', '-'], EIGHT)).toEqual({
    game: 'fifteen',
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
