import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  idOf,
  newDevice,
  openTab,
  playMoves,
  sessionOf,
  settle,
  startGame,
  stateOf,
  twoTabs,
} from '../support.ts';

const shownBy = (tab) => idOf(tab) && [idOf(tab), stateOf(sessionOf(tab))];

/** Carries one tab's news to another, in order, `delay` tasks after it is told. */
function connect(teller, hearer, delay = 0) {
  vi.spyOn(teller.otherTabs, 'tell').mockImplementation(async (news) => {
    await wait(delay);
    hearer.otherTabs.hear(news);
  });
}

async function wait(tasks) {
  for (let task = 0; task < tasks; task++) await nextTask();
}

async function settleAll(tabs) {
  for (const tab of [...tabs, ...tabs]) await settle(tab);
}

describe('a tab that hears news while it is busy', () => {
  it('follows a move that is made while it reads the one before', async () => {
    const [first, follower] = await twoTabs();
    for (const direction of ['up', 'down']) {
      playMoves(first, 1, [direction]);
      follower.otherTabs.hear({ about: 'game', id: idOf(first) });
    }
    await settle(follower);
    expect(sessionOf(follower).length).toBe(5);
  });

  it('follows a move that is made during a read that finds nothing new', async () => {
    const [first, follower] = await twoTabs();
    follower.otherTabs.hear({ about: 'everything' });
    playMoves(first, 1);
    follower.otherTabs.hear({ about: 'game', id: idOf(first) });
    await settle(follower);
    expect(sessionOf(follower).length).toBe(4);
  });

  it('follows a move that is made before its own save is confirmed', async () => {
    const [slow] = await twoTabs();
    let confirmSave: (value?: unknown) => void;
    const confirmation = new Promise((resolve) => (confirmSave = resolve));
    const write = slow.savedGames.write.bind(slow.savedGames);
    vi.spyOn(slow.savedGames, 'write').mockImplementation((...save) =>
      write(...save).then(() => confirmation),
    );
    playMoves(slow, 1);
    playMoves(await openTab(), 1);
    slow.otherTabs.hear({ about: 'game', id: idOf(slow) });
    confirmSave();
    await settle(slow);
    expect(sessionOf(slow).length).toBe(5);
  });

  it('follows a move that is made while it opens the game', async () => {
    const [first, follower] = await twoTabs();
    const id = startGame(first, { size: 5 });
    const opening = follower.play.resume(id);
    playMoves(first, 1);
    follower.otherTabs.hear({ about: 'game', id });
    await opening;
    await settle(follower);
    expect(sessionOf(follower).length).toBe(1);
  });

  it('follows a restart that is made while it opens the game', async () => {
    const [first, follower] = await twoTabs();
    connect(first, follower);
    startGame(first);
    const [from, to] = [idOf(follower), idOf(first)];
    follower.otherTabs.hear({ about: 'slot', slot: '2048/8', from, to });
    first.play.restart();
    await settle(follower);
    expect(sessionOf(follower).status).toBe('idle');
  });

  it('keeps both a setting that it missed and one that is set while it looks again', async () => {
    const [first, frozen] = await twoTabs();
    first.preferences.set('setting/theme', 'dark');
    frozen.otherTabs.hear({ about: 'everything' });
    frozen.preferences.set('setting/sound', true);
    await settle(frozen);
    expect([frozen.settings.get('theme'), frozen.settings.get('sound')]).toEqual(['dark', true]);
  });
});

describe('tabs that hear each other', () => {
  const ACTIONS = {
    move: (tab) => (idOf(tab) ? playMoves(tab, 1) : tab.play.start()),
    burst: (tab) => idOf(tab) && playMoves(tab, 6),
    undo: (tab) => tab.play.undo(),
    restart: (tab) => tab.play.restart(),
  };

  /** Each step is an action of one of the first `actors` tabs, and a pause short enough to catch a read. */
  function checkAfterAnyTiming(actors, actions, check) {
    const step = fc.tuple(fc.nat(actors - 1), fc.constantFrom(...actions), fc.nat(12));
    const property = fc.asyncProperty(fc.array(step, { minLength: 2 }), fc.nat(6), async (steps, delay) => {
      newDevice();
      const tabs = await twoTabs();
      connect(tabs[0], tabs[1], delay);
      connect(tabs[1], tabs[0], delay);
      for (const [tab, action, pause] of steps) {
        ACTIONS[action](tabs[tab]);
        await wait(pause);
      }
      await settleAll(tabs);
      await check(tabs);
    });
    return fc.assert(property, { seed: 4, numRuns: 60 });
  }

  it('end on one board when one of them plays', () =>
    checkAfterAnyTiming(1, ['move', 'move', 'burst', 'undo', 'restart'], ([first, follower]) => {
      expect(shownBy(follower)).toEqual(shownBy(first));
    }));

  it('each end on what is stored when both play', () =>
    checkAfterAnyTiming(2, ['move', 'burst', 'undo'], async (tabs) => {
      const { savedGames } = await openTab();
      for (const tab of tabs) {
        const { game } = await savedGames.read(idOf(tab));
        expect(stateOf(sessionOf(tab))).toEqual(stateOf(game.session));
      }
    }));
});

it("a tab that has missed another's saves, moves once and ends at once, keeps that move", async () => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  const [first, stale] = await twoTabs();
  playMoves(first, 5, ['left', 'down']);
  await settle(first);
  // It never hears that its save was refused.
  vi.spyOn(stale.savedGames, 'write').mockReturnValue(new Promise(() => {}));
  playMoves(stale, 1, ['up']);
  stale.isVisible.value = false;
  const reloaded = await openTab();
  reloaded.otherTabs.hear({ about: 'everything' });
  await vi.waitFor(() => expect(sessionOf(reloaded).grid).toEqual(sessionOf(stale).grid));
  expect([reloaded.savedGames.summaries.size, items.size]).toEqual([2, 0]);
});
