import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { streakWith } from '../../../src/app/results/daily.ts';
import { barOf, finishesOf, recentAverage, trendOf } from '../../../src/app/results/progress.ts';
import { dailyBoast } from '../../../src/app/results/wording.ts';

const gameOf = (facts) => ({ game: '2048', size: 4, peaks: {}, ...facts });
const solveOf = (facts) => gameOf({ game: 'fifteen', ...facts });

describe('a trend', () => {
  const RISING = [90, 100, 110, 95, 105, 140, 150, 160, 145, 155];

  it('needs ten games', () => expect(trendOf(RISING.slice(1), false)).toBeNull());

  it('is a gain for rising scores and a loss for rising times', () => {
    expect(trendOf(RISING, false)).toEqual({ games: 5, gain: 0.5 });
    expect(trendOf(RISING, true)).toEqual({ games: 5, gain: -0.5 });
  });

  it('is not made by one lucky game', () =>
    expect(trendOf([90, 100, 110, 95, 105, 90, 100, 9000, 95, 105], false).gain).toBe(0));

  it.each([10, 14, 30])('is seldom seen in %i games of a player who does not change', (length) => {
    let state = 1;
    const score = () => {
      state = (state * 48271) % 2147483647;
      return 1000 * 10 ** (state / 2147483647);
    };
    const trends = Array.from({ length: 2000 }, () => trendOf(Array.from({ length }, score), false));
    expect(trends.filter(({ gain }) => gain !== 0).length / trends.length).toBeLessThan(0.06);
  });
});

it('an average is of the last ten games that were finished without help', () => {
  const games = [5000, ...Array(10).fill(200)].map((score) => gameOf({ decided: { score } }));
  games.push(
    gameOf({ decided: { score: 9000, isAssisted: true } }),
    gameOf({ peaks: { own: { score: 4 } } }),
  );
  expect(recentAverage(finishesOf(games))).toBe(200);
  expect(
    finishesOf([solveOf({ decided: { ms: 5 } }), solveOf({ decided: { ms: 6 }, isGivenUp: true })]),
  ).toEqual([5]);
});

it("a game's bar shows what it reached alone, however it ended with help", () => {
  const helpedTo = (score) =>
    gameOf({ peaks: { own: { score: 800 } }, decided: { score, isAssisted: true } });
  expect(barOf(helpedTo(2000))).toEqual({ value: 2000, alone: 800 });
  expect(barOf(helpedTo(500))).toEqual({ value: 800, alone: 800 });
  expect(barOf(solveOf({ decided: { score: 9, ms: 70, isAssisted: true } }))).toEqual({
    value: 70,
    alone: 0,
  });
});

describe('a shared daily result', () => {
  it.each([
    ['2027-03-04', '2027-03-04', 2],
    ['2027-03-03', '2027-03-05', 2],
    ['2027-03-02', '2027-03-04', 0],
    ['2027-03-01', '2027-03-04', 0],
    ['2027-03-05', '2027-03-05', 0],
    ['2027-03-04', '2027-03-06', 0],
  ])('of %s, on %s, boasts a streak of %i', (date, today, streak) => {
    const counts = (day) => ['2027-03-01', '2027-03-03', '2027-03-04'].includes(day);
    expect(streakWith(counts, date, today)).toBe(streak);
  });

  it('has the day in words and the result against par', () => {
    vi.setSystemTime(new Date(2027, 2, 1));
    onTestFinished(() => vi.useRealTimers());
    expect(dailyBoast(gameOf({ daily: '2027-03-01', decided: { score: 2400 } }), 3, 1900)).toBe(
      'Tileslide daily 2048, March 1: 2,400 points (par 1,900). Streak: 3 days.',
    );
    const decided = { score: 86, ms: 2919, isAssisted: true };
    expect(dailyBoast(solveOf({ daily: '2026-12-31', decided }), 0, 52)).toBe(
      'Tileslide daily Fifteen, December 31, 2026: 86 moves (par 52), 2.91, assisted.',
    );
  });
});
