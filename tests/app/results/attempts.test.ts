import { beforeEach, expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { playFromHere } from '../../../src/app/replay/retry.ts';
import { readBackup } from '../../../src/storage/backupReader.ts';
import { grid } from '../../support/grids.ts';
import { openTab, playMoves, playOut, setDate, settle, startGame } from '../support.ts';

const FIFTEEN = { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') };

function play(tab, ...directions) {
  for (const direction of directions) {
    vi.setSystemTime(Date.now() + 1000);
    tab.play.move({ direction, count: 1 });
  }
}

function begin(tab, header, ...directions) {
  const id = startGame(tab, { ...header, seed: `at-${Date.now()}` });
  play(tab, ...directions);
  return id;
}

const resultOf = (tab, id) => tab.results.of(tab.savedGames.summaries.get(id));

beforeEach(() => setDate(2027, 2, 1, 12));

it('a solve that was brought back and finished stays so when the other is played on', async () => {
  const tab = await openTab();
  const solved = begin(tab, FIFTEEN, 'left');
  const other = begin(tab, FIFTEEN, 'down');
  await tab.play.resume(solved);
  play(tab, 'left');
  await tab.play.resume(other);
  play(tab, 'down', 'up', 'down', 'up');
  expect(resultOf(tab, solved)).toMatchObject({ isGivenUp: false, decided: { outcome: 'win' } });
});

it('the moves that "Play from here" takes over give no solve up', async () => {
  const tab = await openTab();
  const old = begin(tab, FIFTEEN, 'down', 'down', 'up', 'down', 'up');
  const running = begin(tab, FIFTEEN, 'left');
  await settle(tab);
  const { game } = await tab.savedGames.read(old);
  await playFromHere(tab, { shown: game, source: game });
  play(tab, 'down', 'up', 'down');
  expect(resultOf(tab, running).isGivenUp).toBe(false);
  play(tab, 'up');
  expect(resultOf(tab, running).isGivenUp).toBe(true);
});

it.each([
  [1, true],
  [20, false],
])('after %i moves of a second try, the first goes on alone: %s', async (moves, isAlone) => {
  const tab = await openTab();
  const first = startGame(tab, { size: 3, seed: 'twice' });
  playMoves(tab, 2);
  vi.setSystemTime(Date.now() + 1000);
  startGame(tab, { size: 3, seed: 'twice' });
  playMoves(tab, moves);
  await tab.play.resume(first);
  playOut(tab);
  expect(resultOf(tab, first).isAlone).toBe(isAlone);
});

it('a move with the clock a year ahead hides no solve that is given up later', async () => {
  setDate(2028, 2, 1, 12);
  const tab = await openTab();
  begin(tab, FIFTEEN, 'left');
  vi.setSystemTime(new Date(2027, 2, 1));
  const left = begin(tab, FIFTEEN, 'left');
  begin(tab, FIFTEEN, 'left', 'left');
  await tab.play.resume(left);
  play(tab, 'left');
  expect(resultOf(tab, left).isGivenUp).toBe(true);
});

it('a beginning at the end of time leaves later backups readable', async () => {
  const tab = await openTab();
  const facts = [{ attempt: 'a', game: '2048', size: 4, at: 1, beganAt: 8.64e15, score: 0 }];
  const backup = { format: 'tileslide-backup', version: 4, preferences: {}, facts, games: [] };
  await open(tab, JSON.stringify(backup), 'backup');
  begin(tab, FIFTEEN, 'left');
  expect(readBackup((await backUp(tab)).text).games).toHaveLength(1);
});
