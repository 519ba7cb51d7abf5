import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { exportLog } from '../../src/formats/log/log.ts';
import { Game, GameOfFifteen } from '../../src/index.ts';
import { reviewHabits } from '../../src/modules/coach.ts';
import { playRandomly } from '../support/games.ts';
import { jsonOf, tileslide } from '../support/terminal.ts';

const game = playRandomly(new Game(undefined, { seed: 'habits' }), 500);

it('prints what the library gives, for all of its files', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'habits-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.jsonl');
  const log = exportLog(game.session);
  writeFileSync(file, log);
  const report = await reviewHabits([game.getRecord(), game.getRecord(), game.getRecord()]);
  expect(await jsonOf(['habits', file, '-', file], log)).toEqual(report);
  expect((await tileslide(['habits', file, file, file])).out).toContain('Learn next: side. Never swipe');
});

it('knows nothing from no games', async () => {
  const { home, habits, next } = await reviewHabits([]);
  expect([home, next, habits.filter(({ status }) => status === 'unknown').length]).toEqual([null, null, 6]);
});

it.each([new GameOfFifteen(), new Game(undefined, { size: 5 })])(
  'refuses another game or size',
  async (other) => {
    other.start();
    await expect(reviewHabits([other.getRecord()])).rejects.toMatchObject({ code: 'bad-argument' });
    const { code, err } = await tileslide(['habits', '-'], exportLog(other.session));
    expect([code, err]).toEqual([1, expect.stringContaining('game 1: expected a 4×4 game of 2048')]);
  },
);
