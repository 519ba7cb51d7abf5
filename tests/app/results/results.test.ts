import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { calendarDate } from '../../../src/app/calendar.ts';
import { open } from '../../../src/app/files/open.ts';
import { streakOf } from '../../../src/app/results/daily.ts';
import { statisticsOf } from '../../../src/app/results/statistics.ts';
import { testText } from '../../support/files.ts';
import { openTab, playMoves, sessionOf, startGame } from '../support.ts';

const KIND = { game: '2048', size: 8 };

describe('bests and statistics', () => {
  it('keep what was reached alone apart from what was reached with help', async () => {
    const tab = await openTab();
    startGame(tab);
    playMoves(tab, 30);
    const alone = sessionOf(tab).score;
    tab.play.undo();
    playMoves(tab, 30);
    const helped = sessionOf(tab).score;

    tab.play.restart();
    expect(tab.standings.best.value).toMatchObject({ score: alone });
    tab.play.start();
    playMoves(tab, 1);
    tab.play.undo();
    expect(tab.standings.best.value.score).toBe(alone);
    expect(statisticsOf(tab.results.all, KIND)).toMatchObject({
      bests: { assisted: { score: helped } },
      games: { length: 2 },
      assisted: 2,
      wonAlone: 0,
    });
  });

  it('leave out imported games, other kinds and games without a move', async () => {
    const tab = await openTab();
    await open(tab, testText('logs/2048-won.jsonl'), 'text');
    startGame(tab);
    playMoves(tab, 9);
    startGame(tab, { size: 4 });
    expect(statisticsOf(tab.results.all, { game: '2048', size: 4 })).toMatchObject({
      games: [],
      bests: { own: undefined },
    });
    expect(tab.savedGames.summaries.size).toBe(3);
  });

  it("take a race's best time and fewest moves from different wins", () => {
    const header = { game: 'fifteen', size: 3 };
    const game = (peaks) => ({ ...header, peaks, decided: peaks.own, at: 0, isAlone: true });
    const games = [
      game({ own: { score: 30, ms: 9, outcome: 'win' } }),
      game({ own: { score: 40, ms: 5, outcome: 'win' } }),
      game({}),
    ];
    const { bests, alone, wonAlone } = statisticsOf(games, header);
    expect([bests, alone, wonAlone]).toEqual([{ own: { score: 30, ms: 5 } }, 3, 2]);
  });
});

it('a log with no start opens as its game, ready to start', async () => {
  const tab = await openTab();
  await open(tab, '{"format":"tileslide","version":1,"game":"fifteen","size":5,"seed":"s"}', 'text');
  expect([tab.navigation.isHome, sessionOf(tab).status, sessionOf(tab).header.seed]).toEqual([
    true,
    'idle',
    's',
  ]);
});

describe('the daily game', () => {
  it.each([
    ['runs over the end of a month', ['2028-02-28', '2028-02-29', '2028-03-01'], 3],
    ['waits for today', ['2028-02-28', '2028-02-29'], 2],
    ['ends at a missed day', ['2028-02-27', '2028-02-28'], 0],
  ])('has a streak that %s', (_, dates, streak) => {
    expect(streakOf((date) => dates.includes(date), '2028-03-01')).toBe(streak);
  });

  it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])("follows the player's own calendar in %s", (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(new Date(2027, 0, 5).getTimezoneOffset()).not.toBe(0);
    expect([calendarDate(new Date(2027, 0, 5, 0, 1)), calendarDate(new Date(2027, 0, 5, 23, 59))]).toEqual([
      '2027-01-05',
      '2027-01-05',
    ]);
  });
});
