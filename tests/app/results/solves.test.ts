import { describe, expect, it } from 'vitest';
import { achievementsOf } from '../../../src/app/results/achievements.ts';
import { averagesOf, solvesOf } from '../../../src/app/results/solves.ts';
import { resultOfGame } from '../../../src/app/saving/attempts.ts';

const savingOf = (all) => ({ results: { all }, progress: { get: () => undefined } });

/** Results of Fifteen in the order played: a time in seconds, 'unsolved', or 'assisted'. */
const resultsOf = (outcomes) =>
  outcomes.map((outcome, at) => {
    const isAssisted = outcome === 'assisted';
    const mark = { score: 50, ms: Math.round(1000 * (isAssisted ? 1 : outcome)), outcome: 'win', at };
    const facts =
      outcome === 'unsolved'
        ? { peaks: {}, givenUp: at }
        : { peaks: { [isAssisted ? 'assisted' : 'own']: mark }, decided: { ...mark, isAssisted } };
    return { id: String(at), game: 'fifteen', size: 4, at, ...facts };
  });

describe('an average of 5', () => {
  it.each([
    ['needs five solves', [10, 11, 12, 13], undefined, undefined],
    ['drops the best and the worst', [10, 11, 12.01, 13.01, 90], 12_010, 12_010],
    ['cuts each time to the hundredth first', [10, 11.009, 12.009, 13.009, 90], 12_000, 12_000],
    ['takes an abandoned solve as the worst', [10, 'unsolved', 11, 12, 13], 12_000, 12_000],
    [
      'is void with two of them, while the best stays',
      [10, 'unsolved', 11, 12, 13, 'unsolved'],
      Infinity,
      12_000,
    ],
    ['leaves out assisted games', [10, 11, 'assisted', 12, 13, 14, 30], 13_000, 12_000],
  ])('%s', (_, results, current, best) => {
    const averages = averagesOf(solvesOf(resultsOf(results)), 5);
    expect([averages?.current.ms, averages?.best.ms]).toEqual([current, best]);
  });

  it('does not take the game in progress as abandoned', () => {
    expect(solvesOf([...resultsOf([10]), { id: 'open', peaks: {}, at: 1 }])).toHaveLength(1);
  });
});

describe('an ending', () => {
  it('gives a solve to the hundredth, with its speed and average', () => {
    const game = { id: '4', header: { game: 'fifteen', size: 4 }, score: 50 };
    expect(achievementsOf(game, 9999, savingOf(resultsOf([14, 13, 12, 11, 9.999])))).toEqual({
      headline: 'New best: 9.99',
      details: ['Tiles a second: 5.00', 'Average of 5: 12.00'],
    });
  });

  const game = (id, score, tile, facts) => ({
    id,
    header: { game: '2048', size: 4 },
    length: 1,
    score,
    grid: [[tile]],
    peaks: { own: { score, tile } },
    ...facts,
  });

  it.each([
    ['a best and a first tile', game('new', 12_480, 1024), 'New best: 12,480', ['Your first 1024']],
    [
      'a score against the best',
      game('new', 5000, 512),
      '5,000 points',
      ['Highest tile: 512', 'Your best: 6,000'],
    ],
    [
      'nothing as a first for an imported game',
      game('new', 12_480, 1024, { imported: true }),
      '12,480 points',
      ['Highest tile: 1024'],
    ],
  ])('gives %s', (_, ended, headline, details) => {
    expect(achievementsOf(ended, 0, savingOf([game('old', 6000, 512), ended].map(resultOfGame)))).toEqual({
      headline,
      details,
    });
  });
});
