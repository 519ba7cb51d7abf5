import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { backUp } from '../../src/app/files/backUp.ts';
import { notesFromVersion1 } from '../../src/storage/upgradeNotes.ts';
import { noticesOf, openTab, playMoves, playOut, sessionOf, startGame } from '../app/support.ts';
import { asVersion3, withSortedResults } from '../support/backups.ts';
import { testText } from '../support/files.ts';

const fixture = (name) => JSON.parse(testText(`fixtures/storage/${name}.json`));

/** A tab of the release that wrote the fixture. Like the real one, it lets go when asked to. */
async function openOldTab(version) {
  const stores = fixture(`database-v${version}`);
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

it.each([1, 2, 3])(
  'a database of version %i opens whole, while a tab of its release is open',
  async (version) => {
    await openOldTab(version);
    const tab = await openTab();
    const released = fixture(`backup-v${version}`);
    expect(withSortedResults(JSON.parse((await backUp(tab)).text))).toMatchObject(
      version < 3 ? asVersion3(released) : withSortedResults(released),
    );
    expect(noticesOf(tab)).toEqual([]);
    const rows = await (await openDB('tileslide')).getAll('games');
    expect(rows.filter(({ game }) => game).map((row) => row.version)).toEqual(
      Array(released.games.length).fill(2),
    );
  },
);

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
