import { beforeEach, expect, it, vi } from 'vitest';
import { obey } from '../../../src/app/commands.ts';
import { grid } from '../../support/grids.ts';
import { fillStorage, openTab, sessionOf, startGame } from '../support.ts';

let now = 0;

beforeEach(() => {
  now = 0;
  const stored = new Map();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  });
});

async function afterOneMove() {
  const tab = await openTab();
  startGame(tab, { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') });
  obey(tab, 'left', now);
  return tab;
}

it('counts from the time stamps of the inputs, however late the page gets to them', async () => {
  const tab = await afterOneMove();
  now = 20_000;
  obey(tab, 'left', 19_140);
  expect([sessionOf(tab).ms, tab.play.clock.msAt()]).toEqual([19_140, 19_140]);
});

it('stands behind a sheet', async () => {
  const tab = await afterOneMove();
  now = 1000;
  tab.navigation.openSheet('menu');
  now = 9000;
  tab.navigation.closeSheets();
  now = 9500;
  expect(tab.play.clock.msAt()).toBe(1500);
});

it('waits in a game that is merely opened, and has lost nothing though the last save never landed', async () => {
  const tab = await afterOneMove();
  await tab.connection.saveAll();
  now = 4321;
  const makeRoom = fillStorage();
  tab.isVisible.value = false;
  makeRoom();
  const reloaded = await openTab();
  reloaded.otherTabs.hear({ about: 'everything' });
  await vi.waitFor(() => expect(reloaded.play.clock.msAt()).toBe(4321));
  now = 60_000;
  obey(reloaded, 'left', now);
  expect(sessionOf(reloaded).ms).toBe(4321);
});

it('with Speed controls hides the tiles of an opened game, until an input that moves nothing', async () => {
  (await afterOneMove()).settings.set('speedControls', true);
  const tab = await openTab();
  expect(tab.playing.isPaused.value).toBe(true);
  obey(tab, 'left');
  expect([tab.playing.isPaused.value, tab.play.clock.isRunning, sessionOf(tab).length]).toEqual([
    false,
    true,
    1,
  ]);
});

it('with Speed controls deals the next board after a solve, and never during one', async () => {
  const tab = await afterOneMove();
  tab.settings.set('speedControls', true);
  obey(tab, 'next');
  obey(tab, 'left');
  expect(sessionOf(tab).status).toBe('win');
  obey(tab, 'next');
  expect([sessionOf(tab).status, sessionOf(tab).length, tab.standings.offer.value]).toEqual([
    'playing',
    0,
    undefined,
  ]);
});
