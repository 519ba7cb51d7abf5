import { describe, expect, it } from 'vitest';
import { obey } from '../../../src/app/commands.ts';
import { followAddress } from '../../../src/app/files/address.ts';
import { playFromHere } from '../../../src/app/replay/retry.ts';
import { Viewer } from '../../../src/app/replay/viewer.ts';
import { idOf, openTab, playMoves, sessionOf, settle, startGame, twoTabs } from '../support.ts';

const offerOf = (tab) => tab.standings.offer.value?.id;

describe('a displaced game', () => {
  async function withTwoGames() {
    const tab = await openTab();
    const [old, real] = ['old', 'real'].map((seed) => {
      const id = startGame(tab, { seed });
      playMoves(tab, 30);
      return id;
    });
    return { tab, old, real };
  }

  it('is still offered back after a second restart', async () => {
    const { tab, real } = await withTwoGames();
    tab.play.restart();
    tab.play.start();
    playMoves(tab, 2);
    tab.play.restart();
    expect([offerOf(tab), offerOf(await openTab())]).toEqual([real, real]);
  });

  it('is offered back after another is resumed, for four moves', async () => {
    const { tab, old, real } = await withTwoGames();
    await tab.play.resume(old);
    playMoves(tab, 3);
    expect(offerOf(tab)).toBe(real);
    playMoves(tab, 1);
    expect(offerOf(tab)).toBeUndefined();
  });

  it('is offered back after two tries at a turning point', async () => {
    const { tab, old, real } = await withTwoGames();
    const viewer = new Viewer((await tab.savedGames.read(old)).game);
    for (const _ of ['once', 'twice']) {
      await playFromHere(tab, viewer);
      playMoves(tab, 1);
      expect(offerOf(tab)).toBe(real);
    }
  });
});

it('a key pressed while another game opens goes to that game', async () => {
  const tab = await openTab();
  const fifteen = startGame(tab, { game: 'fifteen', size: 4 });
  startGame(tab);
  const switching = tab.play.switchTo({ game: 'fifteen', size: 4 });
  obey(tab, 'down');
  await switching;
  await settle(tab);
  const reloaded = await openTab();
  expect([idOf(reloaded), sessionOf(reloaded).length]).toEqual([fifteen, 1]);
});

it('an address without a size goes to the size in progress', async () => {
  const tab = await openTab();
  const fifteen = startGame(tab, { game: 'fifteen', size: 5 });
  startGame(tab);
  await followAddress(tab, new URL('https://example.org/?game=fifteen'));
  expect(idOf(tab)).toBe(fifteen);
});

it('a frozen tab wakes on the game that took the place of its own', async () => {
  const [first, frozen] = await twoTabs();
  const next = startGame(first, { seed: 'next' });
  frozen.otherTabs.hear({ about: 'everything' });
  await settle(frozen);
  expect(idOf(frozen)).toBe(next);
});
