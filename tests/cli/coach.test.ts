import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { play2048 } from '../../scripts/bench/coachPlayers.ts';
import { summariseScores } from '../../src/cli/scores.ts';
import { parseLog } from '../../src/index.ts';
import { load2048Coach, reviewGame } from '../../src/modules/coach.ts';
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

it('plays by the corner method when asked', async () => {
  const call = ['autoplay', '--games', '1', '--level', 'quick', '--seed', 'cli', '--method', 'corner'];
  const options = { level: 'quick', method: 'corner', home: { side: 'up', end: 'left' } };
  const coach = await load2048Coach();
  const rank = coach.rank.bind(coach);
  // A whole game takes seconds, so both stop at 256.
  const short = vi
    .spyOn(coach, 'rank')
    .mockImplementation((grid, asked) => (grid.flat().includes(256) ? [] : rank(grid, asked)));
  onTestFinished(() => short.mockRestore());
  const { score } = play2048((grid) => coach.rank(grid, options)[0]?.direction, 'cli-1');
  expect((await jsonOf(call)).meanScore).toBe(score);
  expect(short).toHaveBeenLastCalledWith(expect.anything(), options);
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

it.each(['2048-lost', 'fifteen-3x3-short'])('prints as JSON what reviewGame gives for %s', async (name) => {
  const file = testPath(`logs/${name}.jsonl`);
  expect(await jsonOf(['review', file])).toEqual(await reviewGame(parseLog(readFileSync(file, 'utf8'))));
});

it('shows the safety of each 2048 move, and the stakes and reasons of a turning point', async () => {
  const { out } = await tileslide(['review', testPath('logs/2048-lost.jsonl')]);
  expect(out).toMatch(/^ +1 {2}\w+ +(best|good) +safety +(99|100)%/m);
  expect(out).toMatch(/lasting 100 more moves was \d+%, against \d+%.*\n {4}\S.*after (up|down|left|right)/);
});
