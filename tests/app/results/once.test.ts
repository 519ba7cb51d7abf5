import { describe, expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { openDaily } from '../../../src/app/play/dailyGame.ts';
import { deleteGame, resumeGame } from '../../../src/app/play/fromHistory.ts';
import { playFromHere, playSameDeal } from '../../../src/app/replay/retry.ts';
import { watch } from '../../../src/app/replay/watch.ts';
import { achievementsOf } from '../../../src/app/results/achievements.ts';
import { dailyResultOf, streakDays } from '../../../src/app/results/daily.ts';
import { finishesOf } from '../../../src/app/results/progress.ts';
import { solvesOf } from '../../../src/app/results/solves.ts';
import { statisticsOf } from '../../../src/app/results/statistics.ts';
import { formatLink } from '../../../src/formats/link/link.ts';
import { figuresOf } from '../../support/figures.ts';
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
const DAY = '2027-03-01';

const gameOf = async (tab, id = idOf(tab)) => (await tab.savedGames.read(id)).game;
const backupOf = async (tab) => (await backUp(tab)).text;
const timesOf = (tab) => solvesOf(statisticsOf(tab.results.all, FIFTEEN).games).map(({ ms }) => ms);

let deals = 0;

/** A second later, and on a deal of its own. */
function begin(tab, header = FIFTEEN) {
  setDate(Date.now() + 1000);
  return startGame(tab, { ...header, seed: String(++deals) });
}

const endingOf = (tab) => achievementsOf(tab.savedGames.summaries.get(idOf(tab)), tab).news;

function solve(tab) {
  const id = begin(tab);
  playOut(tab, ['left']);
  return id;
}

async function startDaily(tab) {
  await openDaily(tab, '2048', DAY);
  tab.play.start();
  return idOf(tab);
}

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
    const id = begin(tab);
    playMoves(tab, 1, ['left']);
    solve(tab);
    setDate(Date.now() + 1000);
    await tab.play.resume(id);
    tab.play.undo();
    playOut(tab, ['left']);
    expect(timesOf(tab).map(Number.isFinite)).toEqual([false, true]);
  });

  it('is offered back after a stray restart, and then counts as if there had been none', async () => {
    const tab = await openTab();
    solve(tab);
    const id = begin(tab);
    playMoves(tab, 1, ['left']);
    tab.play.restart();
    await settle(tab);
    expect(tab.standings.offer.value.id).toBe(id);
    await tab.play.resume(id);
    playOut(tab, ['left']);
    await settle(tab);
    expect(timesOf(await openTab()).map(Number.isFinite)).toEqual([true, true]);
  });

  it.each([
    ['a finished game is opened', (tab, solved) => tab.play.resume(solved)],
    [
      'the daily game is opened',
      (tab) => openDaily(tab, 'fifteen', '2025-01-01').then(() => tab.play.start()),
    ],
    [
      'it is deleted and brought back',
      async (tab) => {
        await deleteGame(tab, await gameOf(tab));
        await tab.notices.all.value.at(-1).action.run();
      },
    ],
  ])('is not given up when %s', async (_, interrupt) => {
    const tab = await openTab();
    const solved = solve(tab);
    const id = begin(tab);
    playMoves(tab, 1, ['left']);
    setDate(Date.now() + 1000);
    await interrupt(tab, solved);
    await tab.play.resume(id);
    playOut(tab, ['left']);
    expect(timesOf(tab).map(Number.isFinite)).toEqual([true, true]);
  });

  it('is a retry when its address is opened again', async () => {
    const tab = await openTab();
    for (const isHelped of [true, false]) {
      setDate(Date.now() + 1000);
      startGame(tab, FIFTEEN);
      if (isHelped) tab.play.assist('hint');
      playOut(tab, ['left']);
    }
    const { bests, games } = statisticsOf(tab.results.all, FIFTEEN);
    expect([bests.own, games.length, tab.standings.isAssisted.value]).toEqual([undefined, 1, true]);
  });

  it('is assisted once it is watched while Speed controls hide it, from wherever', async () => {
    const tab = await openTab();
    tab.settings.set('speedControls', true);
    const id = begin(tab);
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
  expect([tab.results.of(game).peaks.own.score, game.updatedAt]).toEqual([score, playedAt]);
});

it('a best stays one through an Undo and a Redo', async () => {
  const tab = await openTab();
  begin(tab, { size: 4 });
  playOut(tab);
  const figures = figuresOf(tab);
  tab.play.undo();
  tab.play.redo();
  expect([endingOf(tab), figuresOf(tab)]).toEqual(['New best', figures]);
});

it.each([false, true])('an old game that is finished now counts now, with a hint: %s', async (isHelped) => {
  const tab = await openTab();
  const old = begin(tab, { size: 3 });
  playMoves(tab, 5);
  begin(tab, { size: 3 });
  playOut(tab);
  const other = sessionOf(tab).score;
  setDate(Date.now() + 1000);
  await tab.play.resume(old);
  if (isHelped) tab.play.assist('hint');
  playOut(tab);
  const { games, assisted } = statisticsOf(tab.results.all, tab.play.kind);
  expect([finishesOf(games), assisted]).toEqual(isHelped ? [[other], 1] : [[other, sessionOf(tab).score], 0]);
});

it('a game that is finished on two devices is two rows with their own scores, one game played and the higher best', async () => {
  const phone = await openTab();
  begin(phone, { size: 4 });
  playMoves(phone, 20);
  const early = await backupOf(phone);
  newDevice();
  const tablet = await openTab();
  await open(tablet, early, 'backup');
  playOut(phone);
  playOut(tablet, ['up', 'left', 'down', 'right']);
  const scores = [phone, tablet].map((tab) => sessionOf(tab).score).sort((a, b) => a - b);
  for (const [from, to] of Array(3)
    .fill([
      [phone, tablet],
      [tablet, phone],
    ])
    .flat())
    await open(to, await backupOf(from), 'backup');
  for (const tab of [phone, tablet]) {
    const { bests, games } = statisticsOf(tab.results.all, tab.play.kind);
    const rows = [...tab.savedGames.summaries.values()].map(({ score }) => score).sort((a, b) => a - b);
    expect([rows, games.length, bests.own.score]).toEqual([scores, 1, scores[1]]);
  }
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
      expect(statisticsOf(tab.results.all, tab.play.kind).games).toHaveLength(1);
    }
  });

  it('gives no new result once it has been deleted', async () => {
    setDate(2027, 2, 1, 12);
    const tab = await openTab();
    await startDaily(tab);
    playOut(tab);
    await deleteGame(tab, await gameOf(tab));
    await startDaily(tab);
    playOut(tab, ['up', 'left', 'right', 'down']);
    expect(statisticsOf(tab.results.all, tab.play.kind).games).toHaveLength(1);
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
    expect([streakDays(tab, '2048')(DAY), !!sessionOf(tab).header.assisted]).toEqual([true, isTried]);
  });

  it("goes on unassisted when a friend's is played from its opening", async () => {
    setDate(2027, 2, 1, 12);
    const friend = await openTab();
    await startDaily(friend);
    playOut(friend);
    newDevice();
    const tab = await openTab();
    const id = await startDaily(tab);
    playMoves(tab, 3, ['up', 'right']);
    await open(tab, formatLink(sessionOf(friend)), 'link');
    await playSameDeal(tab, tab.navigation.activity);
    expect([idOf(tab), sessionOf(tab).header.assisted]).toEqual([id, undefined]);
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
