import { describe, expect, it } from 'vitest';
import { achievementsOf } from '../../../src/app/results/achievements.ts';
import { averagesOf, solvesOf } from '../../../src/app/results/solves.ts';
import { factOf } from '../../../src/app/saving/factOf.ts';
import { resultsOf as resultsOfFacts } from '../../../src/app/saving/result.ts';

function savingOf(facts) {
  const byId = resultsOfFacts(facts);
  return {
    results: {
      all: [...byId.values()],
      of: ({ attempt, imported }) => (imported ? undefined : byId.get(attempt)),
    },
  };
}

/** Attempts at Fifteen in the order played: a time in seconds, 'unsolved', or 'assisted'. The last is under way. */
const factsOf = (outcomes) =>
  [...outcomes, 'unsolved'].map((outcome, index) => ({
    ...{
      attempt: String(index),
      game: 'fifteen',
      size: 4,
      beganAt: 10 * index,
      at: 10 * index + 5,
      score: 50,
      underWayAt: 10 * index + 1,
    },
    ...(outcome !== 'unsolved' && {
      outcome: 'win',
      isOver: true,
      ms: Math.round(1000 * (Number(outcome) || 1)),
    }),
    ...(outcome === 'assisted' && { helpedAt: 10 * index }),
  }));
const resultsOf = (outcomes) => savingOf(factsOf(outcomes)).results.all;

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
    expect(solvesOf(resultsOf([10]))).toHaveLength(1);
  });
});

describe('an ending', () => {
  it('gives a solve its speed, and the best that it beat to the hundredth', () => {
    const game = {
      attempt: '4',
      header: { game: 'fifteen', size: 4 },
      score: 50,
      ms: 9999,
      grid: [[1]],
      status: 'win',
    };
    expect(achievementsOf(game, savingOf(factsOf([14, 13, 12, 11, 9.999])))).toMatchObject({
      news: 'New best',
      effort: ['5.00', 'tiles a second'],
      comparison: ['11.00', 'old best'],
    });
  });

  const game = (id, score, tile, facts) => ({
    attempt: id,
    updatedAt: 1,
    status: 'lose',
    header: { game: '2048', size: 4 },
    length: 900,
    cursor: 900,
    score,
    grid: [[tile]],
    ...facts,
  });

  it.each([
    ['a best', game('new', 12_480, 1024), 'New best', ['6,000', 'old best']],
    ['a first tile', game('new', 5000, 1024), 'Your first 1024', ['6,000', 'your best']],
    ['a score against the best', game('new', 5000, 512), '', ['6,000', 'your best']],
    ['no news for an imported game', game('new', 12_480, 1024, { imported: true }), '', null],
  ])('gives %s', (_, ended, news, comparison) => {
    const facts = [game('old', 6000, 512), ended].map(factOf);
    expect(achievementsOf(ended, savingOf(facts))).toMatchObject({
      news,
      effort: ['900', 'moves'],
      comparison,
    });
  });
});
