import { expect, it } from 'vitest';
import { summariseScores } from '../../src/cli/scores.ts';
import { testPath } from '../support/files.ts';
import { tileslide } from '../support/terminal.ts';

const EIGHT = '1 0 3/4 2 5/7 8 6';
const jsonOf = async (args, input) => JSON.parse((await tileslide([...args, '--json'], input)).out);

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

it('reviews a Fifteen against the optimum', async () => {
  const game = `${EIGHT}\nRLULU`;
  const { moves, tiles, turningPoints } = await jsonOf(['review', '-'], game);
  expect(moves.map(({ grade }) => grade === 'best')).toEqual([false, true, true, true, true]);
  expect([tiles, turningPoints.length]).toEqual([{ made: 5, optimum: 3, wasted: 2 }, 1]);
  expect((await tileslide(['review', '-'], game)).out).toMatch(/Accuracy: 60\.0%[\s\S]*Move 1, right/);
});

it('shows a progress bar on a terminal alone', async () => {
  const args = ['review', testPath('logs/2048-four-turns.jsonl')];
  expect((await tileslide(args, '', { isTTY: true })).err).toContain('░ move 1 of 3');
  expect(await tileslide(args)).toMatchObject({ code: 0, err: '' });
});

it('lets the coach play a game to its end', async () => {
  const { games, meanScore } = await jsonOf([
    'autoplay',
    '--games',
    '1',
    '--level',
    'quick',
    '--seed',
    'cli',
  ]);
  expect(games).toMatchObject([{ seed: 'cli-1', score: meanScore }]);
  expect(games[0].highestTile).toBeGreaterThanOrEqual(512);
});

it('sums up scores with their error and tile rates', () => {
  const results = [
    { score: 100, highestTile: 1024 },
    { score: 300, highestTile: 4096 },
  ];
  expect(summariseScores(results)).toEqual({
    meanScore: 200,
    standardError: 100,
    tileRates: { 1024: 1, 2048: 0.5, 4096: 0.5 },
  });
});
