import { expect, it } from 'vitest';
import { summariseScores } from '../../src/cli/scores.ts';
import { testPath } from '../support/files.ts';
import { jsonOf, tileslide } from '../support/terminal.ts';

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
