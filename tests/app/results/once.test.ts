import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { openDaily } from '../../../src/app/play/dailyGame.ts';
import { deleteGame, resumeGame } from '../../../src/app/play/fromHistory.ts';
import { playFromHere, playSameDeal } from '../../../src/app/replay/retry.ts';
import { watch } from '../../../src/app/replay/watch.ts';
import { dailyResultOf, streakDays } from '../../../src/app/results/daily.ts';
import { dateOf, standingOf } from '../../../src/app/results/history.ts';
import { solvesOf } from '../../../src/app/results/solves.ts';
import { statisticsOf } from '../../../src/app/results/statistics.ts';
import { formatLink } from '../../../src/formats/link/link.ts';
import { grid } from '../../support/grids.ts';
import {
  idOf,
  newDevice,
  openTab,
  playMoves,
  playOut,
  sessionOf,
  setDate,
  settle,
  startGame,
} from '../support.ts';

const FIFTEEN = { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') };
const SMALL = { game: '2048', size: 3 };
const DAY = '2027-03-01';

const gameOf = async (tab, id = idOf(tab)) => (await tab.savedGames.read(id)).game;
const backupOf = async (tab) => (await backUp(tab)).text;
const timesOf = (tab) => solvesOf(statisticsOf(tab.results.all, FIFTEEN).games).map(({ ms }) => ms);

function solve(tab) {
  const id = startGame(tab, FIFTEEN);
  playOut(tab, ['left']);
  return id;
}

async function startDaily(tab) {
  await openDaily(tab, '2048', DAY);
  tab.play.start();
  return idOf(tab);
}

it('no run of undos, resumes, restores, deletes and stale tabs changes, repeats or hides a result', async () => {
  const pick = (list, number) => list[number % list.length];
  const listed = (tab) => [...tab.savedGames.summaries.values()].filter(({ length }) => length > 0);
  const withOne = (act) => async (tab, number) => {
    const found = listed(tab).length > 0 && (await tab.savedGames.read(pick(listed(tab), number).id));
    if (found) await act(tab, found.game);
  };
  const moves = (most) => (tab, number) => {
    for (let move = 0; move < most && idOf(tab); move++) {
      const legal = sessionOf(tab).legalMoves;
      const direction = sessionOf(tab).target
        ? pick(legal, number + move)
        : legal.includes('left')
          ? 'left'
          : 'up';
      if (legal.length > 0) tab.play.move({ direction, count: 1 });
    }
  };
  const ACTS = {
    begin(tab, number, { begun }) {
      begun.add(startGame(tab, number % 2 ? FIFTEEN : { ...SMALL, seed: String(number) }));
      moves(1)(tab, number);
    },
    move: moves(1),
    finish: moves(400),
    undo: (tab) => tab.play.undo(),
    resume: withOne(resumeGame),
    delete: withOne(deleteGame),
    backUp: async (tab, _, { backups }) => backups.push(await backupOf(tab)),
    restore: (tab, number, { backups }) => backups.length > 0 && open(tab, pick(backups, number), 'backup'),
    newTab: async (tab, _, { tabs }) => (tabs[tabs.indexOf(tab) ^ 1] = await openTab()),
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTS), 'finish', 'undo', 'restore'),
    fc.nat(1),
    fc.nat(99),
  );
  let decisions = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 20 }), async (steps) => {
    newDevice();
    const world = { tabs: [await openTab()], backups: [], begun: new Set() };
    ACTS.begin(world.tabs[0], steps.length, world);
    world.tabs.push(await openTab());
    const settled = new Map();
    for (const [act, tab, number] of steps) {
      await ACTS[act](world.tabs[tab], number, world);
      await settle(world.tabs[tab]);
      const results = (await openTab()).results.all;
      expect(results.map(({ id }) => id).sort()).toEqual([...world.begun].sort());
      for (const { id, decided, peaks, givenUp } of results) {
        const facts = { decided, own: peaks.own, givenUp };
        expect(facts).toEqual(settled.get(id) ?? facts);
        if (decided?.isOver) settled.set(id, facts);
      }
    }
    decisions += settled.size;
  });
  // Shrinking a failed run would take longer than the test may.
  await fc.assert(property, { seed: 20, numRuns: 40, endOnFailure: true });
  expect(decisions).toBeGreaterThan(25);
}, 60_000);

describe('a solve', () => {
  it('counts once when a backup brings back the line that an undo left', async () => {
    const tab = await openTab();
    solve(tab);
    const backup = await backupOf(tab);
    tab.play.undo();
    playMoves(tab, 1, ['down']);
    await open(tab, backup, 'backup');
    expect([tab.savedGames.summaries.size, timesOf(tab).length]).toEqual([2, 1]);
  });

  it('stays given up when it is resumed, helped or finished', async () => {
    const tab = await openTab();
    const id = startGame(tab, FIFTEEN);
    playMoves(tab, 1, ['left']);
    tab.play.restart();
    await settle(tab);
    await tab.play.resume(id);
    tab.play.undo();
    playOut(tab, ['left']);
    expect(timesOf(tab)).toEqual([Infinity]);
  });

  it('is offered back after a stray restart, and then counts as if there had been none', async () => {
    const tab = await openTab();
    solve(tab);
    const id = startGame(tab, FIFTEEN);
    playMoves(tab, 1, ['left']);
    tab.play.restart();
    await settle(tab);
    expect(tab.standings.offer.value.id).toBe(id);
    await tab.play.bringBack(id);
    playOut(tab, ['left']);
    await settle(tab);
    expect(timesOf(await openTab()).map(Number.isFinite)).toEqual([true, true]);
  });

  it('is assisted once it is watched while Speed controls hide it, from wherever', async () => {
    const tab = await openTab();
    tab.settings.set('speedControls', true);
    const id = startGame(tab, FIFTEEN);
    playMoves(tab, 1, ['left']);
    startGame(tab);
    watch(tab, await gameOf(tab, id));
    await expect.poll(async () => (await gameOf(tab, id)).session.header.assisted).toBe(true);
  });
});

it('an undo neither hides what was reached alone nor moves the game to today', async () => {
  setDate(2027, 2, 1, 12);
  const tab = await openTab();
  startGame(tab);
  playMoves(tab, 40);
  const [score, playedAt] = [sessionOf(tab).score, Date.now()];
  vi.setSystemTime(new Date(2027, 2, 9));
  for (let undos = 0; undos < 12; undos++) tab.play.undo();
  const game = tab.savedGames.summaries.get(idOf(tab));
  expect([standingOf(tab.results.of(game)).score, dateOf(game)]).toEqual([score, playedAt]);
});

describe('the daily game', () => {
  it('shows its result on both devices, whichever is restored to the other', async () => {
    setDate(2027, 2, 1, 12);
    const backups = [];
    for (const play of [playOut, (tab) => playMoves(tab, 3)]) {
      newDevice();
      const tab = await openTab();
      await startDaily(tab);
      play(tab);
      backups.push(await backupOf(tab));
      vi.setSystemTime(Date.now() + 1000);
    }
    for (const order of [backups, backups.toReversed()]) {
      newDevice();
      const tab = await openTab();
      for (const backup of order) await open(tab, backup, 'backup');
      expect(dailyResultOf(tab.results.all, '2048', DAY).decided.outcome).toBe('lose');
    }
  });

  it('gives no new result once it has been deleted', async () => {
    setDate(2027, 2, 1, 12);
    const tab = await openTab();
    const id = await startDaily(tab);
    playOut(tab);
    await deleteGame(tab, await gameOf(tab));
    await startDaily(tab);
    playOut(tab, ['up', 'left', 'right', 'down']);
    expect(statisticsOf(tab.results.all, tab.play.kind).games.map((result) => result.id)).toEqual([id]);
  });

  it.each([
    ['counts', false],
    ['is assisted if it was tried out first,', true],
  ])("%s when it comes as a friend's game", async (_, isTried) => {
    setDate(2027, 2, 1, 12);
    const friend = await openTab();
    await startDaily(friend);
    playMoves(friend, 9);
    newDevice();
    const tab = await openTab();
    await open(tab, formatLink(sessionOf(friend)), 'link');
    if (isTried) await playFromHere(tab, tab.navigation.activity);
    await playSameDeal(tab, tab.navigation.activity);
    playOut(tab);
    expect([streakDays(tab, '2048')(DAY), sessionOf(tab).header.assisted]).toEqual([true, isTried]);
  });

  it.each([
    ['from its replay', async (tab) => playFromHere(tab, watch(tab, await gameOf(tab)))],
    ['from its opening', async (tab) => playSameDeal(tab, watch(tab, await gameOf(tab)))],
    [
      'from its own link',
      async (tab) => {
        await open(tab, formatLink(sessionOf(tab)), 'link');
        await resumeGame(tab, tab.navigation.activity.source);
      },
    ],
  ])('is assisted once it is tried %s', async (_, retry) => {
    setDate(2027, 2, 1, 12);
    const tab = await openTab();
    const id = await startDaily(tab);
    playMoves(tab, 9);
    await retry(tab);
    expect((await gameOf(tab, id)).session.header.assisted).toBe(true);
  });
});
