import { describe, expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { openDaily } from '../../../src/app/play/dailyGame.ts';
import { deleteGame } from '../../../src/app/play/fromHistory.ts';
import { playFromHere, playSameDeal } from '../../../src/app/replay/retry.ts';
import { Viewer } from '../../../src/app/replay/viewer.ts';
import { streakDays, streakOf } from '../../../src/app/results/daily.ts';
import { statisticsOf } from '../../../src/app/results/statistics.ts';
import { formatLink } from '../../../src/formats/link/link.ts';
import { testText } from '../../support/files.ts';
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
  storedGames,
  twoTabs,
} from '../support.ts';

const FIFTEEN = { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') };
const LEFT = { direction: 'left', count: 1 };

const summaryOf = (tab, id = idOf(tab)) => tab.savedGames.summaries.get(id);
const statistics = (tab, kind) => statisticsOf(tab.results.all, kind);
const viewerOf = async (tab) => new Viewer((await tab.savedGames.read(idOf(tab))).game);

/** Solves a Fifteen in two moves, `ms` apart. */
function solve(tab, ms) {
  startGame(tab, FIFTEEN);
  tab.play.move(LEFT, 1000);
  tab.play.move(LEFT, 1000 + ms);
}

describe('a streak', () => {
  const streak = (tab, today) => streakOf(streakDays(tab, '2048'), today);
  async function startDaily(tab, date) {
    await openDaily(tab, '2048', date);
    tab.play.start();
  }

  it('outlasts an undo, the deleting of its game, and a move to another device', async () => {
    setDate(2027, 2, 1, 12);
    const tab = await openTab();
    await startDaily(tab, '2027-03-01');
    expect(streak(tab, '2027-03-01')).toBe(0);
    playOut(tab);
    tab.play.undo();
    expect(streak(await openTab(), '2027-03-01')).toBe(1);

    await deleteGame(tab, (await tab.savedGames.read(idOf(tab))).game);
    const later = await openTab();
    expect([streak(later, '2027-03-01'), statistics(later, tab.play.kind).games.length]).toEqual([1, 1]);

    const { text } = await backUp(later);
    newDevice();
    const other = await openTab();
    await open(other, text, 'text');
    expect(streak(other, '2027-03-01')).toBe(1);
  });

  it.each([
    ['begun on its day and finished after midnight', [1, 23], [2, 0], 1],
    ['begun a day late', [2, 9], [2, 10], 0],
    ['finished days later', [1, 9], [4, 9], 0],
  ])('with a game %s', async (_, begun, finished, days) => {
    setDate(2027, 2, ...begun);
    const tab = await openTab();
    await startDaily(tab, '2027-03-01');
    playMoves(tab, 3);
    setDate(2027, 2, ...finished);
    playOut(tab);
    expect(streak(tab, '2027-03-02')).toBe(days);
  });
});

it('a solve keeps its time through an undo, a wait and a redo', async () => {
  const tab = await openTab();
  solve(tab, 5000);
  tab.play.undo();
  expect((await openTab()).results.all[0].decided.ms).toBe(5000);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 8000);
  tab.play.redo();
  expect([(await openTab()).results.all[0].decided.ms, tab.play.clock.msAt()]).toEqual([5000, 5000]);
});

describe('statistics', () => {
  it('count no win and no tile that came with help', async () => {
    const tab = await openTab();
    startGame(tab, { size: 4, target: 32 });
    playMoves(tab, 8);
    const tile = Math.max(...sessionOf(tab).grid.flat());
    tab.play.assist();
    playOut(tab);
    expect(sessionOf(tab).hasWon).toBe(true);
    expect(statistics(tab, tab.play.kind)).toMatchObject({
      alone: 0,
      wonAlone: 0,
      tiles: [{ value: tile, games: 1 }],
    });
  });

  it('count a retry as no game and no win', async () => {
    const tab = await openTab();
    solve(tab, 5000);
    const viewer = await viewerOf(tab);
    viewer.seek(1);
    for (const retry of [playFromHere, playSameDeal]) {
      await retry(tab, viewer);
      playOut(tab, ['left']);
    }
    const { games, alone, wonAlone } = statistics(tab, FIFTEEN);
    expect([tab.savedGames.summaries.size, games.length, alone, wonAlone]).toEqual([3, 1, 1, 1]);
  });

  it("take a deal from a link as the player's own only if they have not played it", async () => {
    const playLink = async (tab, link) => {
      await open(tab, link, 'link');
      await playSameDeal(tab, tab.navigation.activity);
      playMoves(tab, 60);
      return statistics(tab, tab.play.kind).bests.own.score === sessionOf(tab).score;
    };
    const tab = await openTab();
    startGame(tab);
    playMoves(tab, 9);
    tab.play.undo();
    const link = formatLink(sessionOf(tab));
    expect(await playLink(tab, link)).toBe(false);
    newDevice();
    expect(await playLink(await openTab(), link)).toBe(true);
  });
});

describe('two copies of a game', () => {
  it('are merged by a restore: no best falls, and no mark is dropped', async () => {
    const tab = await openTab();
    tab.play.prepare({ game: '2048', size: 8, seed: 'test' }, { imported: false, daily: '2027-03-01' });
    tab.play.start();
    playMoves(tab, 40);
    const backup = JSON.parse((await backUp(tab)).text);
    backup.games[0].notes = { ...backup.games[0].notes, daily: undefined };
    const best = sessionOf(tab).score;
    for (let undos = 0; undos < 36; undos++) tab.play.undo();
    playMoves(tab, 1);
    await settle(tab);

    await open(tab, JSON.stringify(backup), 'text');
    const [{ session, notes }, ...others] = await storedGames();
    expect([
      others,
      session.length,
      session.header.assisted,
      notes.daily,
      tab.results.all[0].peaks.own.score,
    ]).toEqual([[], 40, true, '2027-03-01', best]);
  });

  it('both have the hint that was taken in a stale tab', async () => {
    const [first, stale] = await twoTabs();
    playMoves(first, 5);
    stale.play.assist();
    await settle(stale);
    playMoves(first, 1);
    await settle(first);
    expect((await storedGames()).map(({ session }) => [session.length, session.header.assisted])).toEqual([
      [9, true],
    ]);
  });
});

it('an imported game stays as it came when it is resumed and played another way', async () => {
  const tab = await openTab();
  await open(tab, testText('logs/2048-four-turns.jsonl'), 'text');
  const [[id, original]] = tab.savedGames.summaries;
  await tab.play.resume(id);
  tab.play.undo();
  tab.play.undo();
  playMoves(tab, 1, ['down']);
  const later = await openTab();
  expect([summaryOf(later, id), sessionOf(later).length, summaryOf(later).imported]).toEqual([
    original,
    2,
    true,
  ]);
});
