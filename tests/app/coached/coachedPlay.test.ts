import { expect, it, vi } from 'vitest';
import { CoachService } from '../../../src/app/coach/service.ts';
import { obey } from '../../../src/app/commands.ts';
import { openDaily } from '../../../src/app/play/dailyGame.ts';
import { playFrom } from '../../../src/app/solver/open.ts';
import { grid } from '../../support/grids.ts';
import { openTab, playMoves, sessionOf, startGame } from '../support.ts';

const CORNERED = '512 64 8 0/16 4 0 0/2 0 0 0/0 0 0 2';
const judged = (tab) => vi.waitUntil(() => tab.coached.outlook.value, { timeout: 20_000, interval: 2 });
const afterARest = () => performance.now() + 1000;

async function coachedOn(board, game = '2048') {
  const tab = await openTab();
  tab.settings.set('coached', true);
  playFrom(tab, { game, grid: grid(board) });
  return tab;
}

it('holds a slip, with its cause and not the answer, and plays it when it is swiped again', async () => {
  const tab = await coachedOn(CORNERED);
  await judged(tab);
  obey(tab, 'right');
  expect(tab.coached.held.value.words()).toEqual({
    headline: 'Wait.',
    detail: 'Right would pull your 512 out of its corner.',
  });
  expect(tab.playing.marks).toEqual({ played: 'right', cells: [[1, 1]] });
  expect([sessionOf(tab).grid, sessionOf(tab).header.assisted, tab.play.notes.value.choices]).toEqual([
    grid(CORNERED),
    true,
    'r',
  ]);
  obey(tab, 'right', afterARest());
  expect([sessionOf(tab).cursor, tab.coached.held.value]).toEqual([1, null]);
});

it('plays a sound swipe at once, and the game stays unassisted', async () => {
  const tab = await coachedOn(CORNERED);
  await judged(tab);
  obey(tab, 'up');
  expect([sessionOf(tab).cursor, sessionOf(tab).header.assisted, tab.coached.kept.value]).toEqual([
    1,
    undefined,
    ['corner', 'corner'],
  ]);
});

it('drops the swipes behind a held one, however long the hand goes on', async () => {
  const tab = await coachedOn(CORNERED);
  for (const direction of ['right', 'right', 'left', 'up']) obey(tab, direction);
  await vi.waitUntil(() => tab.coached.held.value, 20_000);
  for (let swipe = 1; swipe <= 20; swipe++)
    obey(tab, swipe % 2 ? 'right' : 'left', performance.now() + 200 * swipe);
  expect(sessionOf(tab).length).toBe(0);
});

it('keeps the order of swipes that come before their verdicts', async () => {
  const swipes = ['left', 'up', 'right', 'up', 'left', 'down', 'left'];
  const [tab, alone] = [await openTab(), await openTab()];
  tab.settings.set('coached', true);
  for (const each of [tab, alone]) {
    startGame(each, { size: 4 });
    for (const direction of swipes) obey(each, direction);
  }
  expect(sessionOf(tab).length).toBe(0);
  await expect.poll(() => sessionOf(tab).grid, { timeout: 20_000 }).toEqual(sessionOf(alone).grid);
});

it('does not play a waiting swipe on the board that an Undo brings back', async () => {
  const tab = await coachedOn(CORNERED);
  await judged(tab);
  for (const command of ['left', 'up', 'undo']) obey(tab, command);
  await judged(tab);
  expect([sessionOf(tab).cursor, sessionOf(tab).length]).toEqual([0, 1]);
});

it('shows a held slip coming to harm, and leaves the game alone', async () => {
  const board = '64 32 16 8/4 8 0 0/0 0 2 0/0 0 0 0';
  const tab = await coachedOn(board);
  await judged(tab);
  obey(tab, 'up');
  const line = tab.coached.held.value.line();
  line.redo();
  expect([line.legalMoves, line.length > 1, sessionOf(tab).length]).toEqual([['down'], true, 0]);
});

it.each(['2048', 'fifteen'])('does not coach the daily %s', async (game) => {
  const tab = await coachedOn(CORNERED);
  await openDaily(tab, game, '2025-01-01');
  tab.play.start();
  expect(tab.coached.isOn.value).toBe(false);
});

it('keeps the best that was reached alone in sight', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playMoves(tab, 60);
  const { score } = sessionOf(tab);
  startGame(tab, { size: 4, seed: 'helped' });
  playMoves(tab, 10);
  tab.play.assist('hint');
  await expect.poll(() => tab.standings.best.value?.score).toBe(score);
});

it('in Fifteen gives the goal alone, holds a move that breaks a row, and shows the step to one who is stuck', async () => {
  const tab = await coachedOn('1 2 3 4/9 0 7 8/6 5 11 12/13 10 14 15', 'fifteen');
  const { goal } = await judged(tab);
  expect([goal.words().headline, goal.line, tab.playing.marks]).toEqual([
    'Bring 5 home',
    undefined,
    { cells: [[3, 2]], goal: [2, 1] },
  ]);
  obey(tab, 'down');
  expect([tab.coached.held.value.words().detail, sessionOf(tab).length]).toEqual([
    'That would pull 2 out of a finished row.',
    0,
  ]);
  for (let move = 0; move < 8; move++) {
    obey(tab, move % 2 ? 'right' : 'left', afterARest());
    await judged(tab);
  }
  const line = tab.coached.outlook.value.goal.line();
  line.seek(line.length);
  expect(line.grid[1][0]).toBe(5);
  tab.settings.set('speedControls', true);
  expect(tab.playing.marks).toBeNull();
});

it.each([
  ['failed', () => Promise.reject(new Error('broken'))],
  ['late', () => new Promise(() => {})],
])('plays on and says so when the coach has %s', async (trouble, evaluate) => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(CoachService.prototype, 'evaluate').mockImplementation(evaluate);
  const tab = await coachedOn(CORNERED);
  obey(tab, 'right');
  await vi.waitUntil(() => sessionOf(tab).length === 1, 5000);
  obey(tab, 'left');
  expect([sessionOf(tab).length, tab.coached.trouble.value]).toEqual([2, trouble]);
});
