import { expect, it, onTestFinished, vi } from 'vitest';
import { obey } from '../../src/app/commands.ts';
import { Sandbox } from '../../src/app/sandbox.ts';
import { grid } from '../support/grids.ts';
import { openTab, playMoves, sessionOf, startGame, stateOf } from './support.ts';

const PAIR = { game: '2048', grid: grid('2 2 0/0 0 0/0 0 0') };

it('an activity that the app has never heard of takes the board, every command and Back', async () => {
  const tab = await openTab();
  startGame(tab);
  playMoves(tab, 3);
  const before = structuredClone(stateOf(sessionOf(tab)));
  const sandbox = new Sandbox(PAIR, () => {});
  const close = vi.fn();
  const cues = [];
  tab.navigation.open({ shown: sandbox.shown, obey: (command) => sandbox.obey(command), close });
  tab.shownGame.subscribe(({ kind }) => cues.push(kind));

  for (const command of ['up', 'right', 'undo', 'hint', 'next', { tap: [1, 1] }]) obey(tab, command);
  expect([tab.shownGame.view.value.grid, cues]).toEqual([grid('0 0 4/0 0 0/0 0 0'), ['blocked', 'turn']]);
  expect([stateOf(sessionOf(tab)), tab.coaching.state.value]).toEqual([before, 'resting']);

  tab.navigation.back();
  expect(close).toHaveBeenCalledOnce();
  expect(tab.shownGame.view.value.grid).toEqual(before[0]);
});

it("a sandbox deals its script's tiles, and takes taps where the game does", () => {
  const refill = (_, move) => ({ type: 'spawn', at: [3, move], value: 2 * move });
  const scripted = new Sandbox({ ...PAIR, refill }, () => {});
  scripted.obey('left');
  scripted.obey('up');
  expect(scripted.shown.getState()).toEqual(grid('4 0 0/2 0 0/0 4 0'));

  const heard = vi.fn();
  new Sandbox({ game: 'fifteen', grid: grid('1 2 3/4 5 6/0 7 8') }, heard).obey({ tap: [3, 3] });
  expect(heard.mock.calls).toEqual([[{ direction: 'left', count: 2 }]]);
});

it('a move made while a wrong one is still shown starts from the position, and stays', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const sandbox = new Sandbox(PAIR, () => {});
  sandbox.obey('left');
  sandbox.startAgainSoon();
  sandbox.obey('down');
  vi.runAllTimers();
  expect(sandbox.shown.getState()).toEqual(grid('0 0 0/0 0 0/2 2 0'));
});
