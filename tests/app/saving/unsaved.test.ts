import { beforeEach, expect, it, vi } from 'vitest';
import { deleteGame } from '../../../src/app/play/fromHistory.ts';
import { fillStorage, idOf, openTab, playMoves, sessionOf, settle, startGame } from '../support.ts';

const setAside = new Map();

beforeEach(() => {
  setAside.clear();
  vi.stubGlobal('localStorage', {
    getItem: (key) => setAside.get(key) ?? null,
    setItem: (key, value) => setAside.set(key, value),
    removeItem: (key) => setAside.delete(key),
  });
});

/** Three moves are stored, and two more were refused when the page was hidden. */
async function hiddenWithStorageFull() {
  const tab = await openTab();
  startGame(tab);
  playMoves(tab, 3);
  await settle(tab);
  fillStorage();
  playMoves(tab, 2);
  tab.play.attend(false);
  expect(setAside.size).toBe(1);
  return tab;
}

it('moves that storage refused are in the game in progress at the next start', async () => {
  await hiddenWithStorageFull();
  const next = await openTab();
  next.otherTabs.hear({ about: 'everything' });
  await vi.waitFor(() => expect(sessionOf(next).cursor).toBe(5));
});

it('a game that is deleted is no longer set aside', async () => {
  const tab = await hiddenWithStorageFull();
  await deleteGame(tab, (await tab.savedGames.read(idOf(tab))).game);
  expect(setAside.size).toBe(0);
});
