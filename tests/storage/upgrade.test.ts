import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { notesFromVersion1 } from '../../src/storage/upgrade/version1.ts';
import { fillStorage, noticesOf, openTab, playMoves, playOut, sessionOf, startGame } from '../app/support.ts';
import { expectWhole } from '../support/backups.ts';
import { testText } from '../support/files.ts';

const fixture = (name) => JSON.parse(testText(`fixtures/storage/${name}.json`));

/** A tab of the release that wrote the fixture. Like the real one, it lets go when asked to. */
async function openOldTab(version, stores = fixture(`database-v${version}`)) {
  const database = await openDB('tileslide', version, {
    upgrade(fresh) {
      for (const [name, entries] of Object.entries(stores)) {
        const store = fresh.createObjectStore(name, { autoIncrement: name === 'damaged' });
        if (name === 'games') store.createIndex('id', 'id', { unique: true });
        for (const [key, value] of entries) store.put(value, key);
      }
    },
    blocking: () => database.close(),
  });
}

it.each([1, 2, 3, 4])(
  'a database of version %i opens whole, while a tab of its release is open',
  async (version) => {
    await openOldTab(version);
    const tab = await openTab();
    expect(noticesOf(tab)).toEqual([]);
    await expectWhole(tab, version);
  },
);

it('an impossible best that an earlier release let in is left behind', async () => {
  const stores = fixture('database-v3');
  stores.results.find(([, { size }]) => size === 4)[1].peaks.own.score = 1e308;
  await openOldTab(3, stores);
  await expectWhole(await openTab(), 3);
});

it('an upgrade that fails changes nothing, and is made the next time', async () => {
  await openOldTab(3);
  const freeStorage = fillStorage();
  expect(noticesOf(await openTab())).toEqual([expect.stringContaining('Storage is full')]);
  freeStorage();
  await expectWhole(await openTab(), 3);
});

it('a game of version 1 gets the result that it had before an undo, and no tile that came with help', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playMoves(tab, 20);
  const own = { score: sessionOf(tab).score, tile: Math.max(...sessionOf(tab).grid.flat()) };
  tab.play.assist();
  playOut(tab);
  const assisted = { score: sessionOf(tab).score, tile: Math.max(...sessionOf(tab).grid.flat()) };
  tab.play.undo();
  const peaks = { own: { score: own.score }, assisted: { score: assisted.score } };
  const notes = { id: 'a', imported: false, daily: '2026-12-01', elapsed: 0, updatedAt: 7, peaks };
  expect(notesFromVersion1({ session: sessionOf(tab), notes })).toEqual({
    ...notes,
    inStreak: true,
    peaks: { own, assisted: { ...assisted, outcome: 'lose', at: 7 } },
  });
  expect(assisted.tile).toBeGreaterThan(own.tile);
});
