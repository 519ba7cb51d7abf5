import { describe, expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { deleteGame } from '../../../src/app/play/fromHistory.ts';
import { offerUpdate } from '../../../src/app/saving/offerUpdate.ts';
import { testText } from '../../support/files.ts';
import {
  fillStorage,
  idOf,
  noticesOf,
  openTab,
  playMoves,
  sessionOf,
  settle,
  startGame,
  stateOf,
  storedGames,
} from '../support.ts';

const BACKUP = testText('fixtures/storage/backup-v1.json');
const failWith = (name) => () => {
  throw new DOMException('trouble', name);
};

describe('with storage full', () => {
  it('a restore says that it saved nothing, and its games are written once there is room', async () => {
    const tab = await openTab();
    const makeRoom = fillStorage();
    await open(tab, BACKUP, 'backup');
    expect(noticesOf(tab).at(-1)).toMatch(/^5 games could not be saved/);
    makeRoom();
    playMoves(tab, 1);
    expect(await tab.connection.saveAll()).toBe(true);
    expect([(await storedGames()).length, (await openTab()).settings.get('theme')]).toEqual([5, 'dark']);
  });

  it('games that were left behind are written without another move', async () => {
    const tab = await openTab();
    const makeRoom = fillStorage();
    for (const seed of ['one', 'two']) {
      startGame(tab, { seed });
      playMoves(tab, 3);
      await settle(tab);
    }
    makeRoom();
    await expect.poll(() => noticesOf(tab), { timeout: 20_000 }).toEqual([]);
    expect([(await storedGames()).length, idOf(await openTab())]).toEqual([2, idOf(tab)]);
  });

  it('an update waits, unless the moves can be saved first', async () => {
    const tab = await openTab();
    const apply = vi.fn();
    const accept = () => {
      offerUpdate(tab, apply);
      return tab.notices.all.value.at(-1).action.run();
    };
    startGame(tab);
    const makeRoom = fillStorage();
    playMoves(tab, 9);
    await accept();
    expect([apply.mock.calls, noticesOf(tab).at(-1)]).toEqual([[], expect.stringContaining('would lose')]);
    makeRoom();
    await accept();
    expect([apply.mock.calls.length, sessionOf(await openTab()).length]).toEqual([1, 9]);
  });
});

it.each(['get', 'getAll'])('a backup knows that it is not whole when %s fails', async (method) => {
  const tab = await openTab();
  await open(tab, BACKUP, 'backup');
  expect(await backUp(tab)).toMatchObject({ games: 5, isWhole: true });
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(failWith('NotReadableError'));
  expect(await backUp(tab)).toMatchObject({ games: 0, isWhole: false });
});

it('a connection that fails with UnknownError is opened again, without a word', async () => {
  const tab = await openTab();
  startGame(tab);
  await settle(tab);
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(failWith('UnknownError'));
  playMoves(tab, 1);
  await tab.connection.saveAll();
  expect([sessionOf(await openTab()).length, noticesOf(tab)]).toEqual([1, []]);
});

it('a game that goes on after storage was cleared is there, whole, after a reload', async () => {
  const tab = await openTab();
  tab.settings.set('theme', 'dark');
  startGame(tab);
  playMoves(tab, 300);
  await settle(tab);
  await new Promise((resolve) => indexedDB.deleteDatabase('tileslide').addEventListener('success', resolve));
  playMoves(tab, 1);
  await tab.connection.saveAll();
  const reloaded = await openTab();
  expect(sessionOf(reloaded).length).toBe(301);
  expect([stateOf(sessionOf(reloaded)), reloaded.settings.get('theme'), noticesOf(reloaded)]).toEqual([
    stateOf(sessionOf(tab)),
    'dark',
    [],
  ]);
});

it('a game can be deleted while storage is full, and its result is kept once there is room', async () => {
  const tab = await openTab();
  const id = startGame(tab);
  playMoves(tab, 9);
  await settle(tab);
  const freeStorage = fillStorage();
  await deleteGame(tab, (await tab.savedGames.read(id)).game);
  expect([noticesOf(tab), await storedGames()]).toEqual([
    expect.arrayContaining(['The game was deleted.']),
    [],
  ]);
  freeStorage();
  await tab.connection.saveAll();
  expect((await openTab()).results.all).toHaveLength(1);
});
