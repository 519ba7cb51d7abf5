import { describe, expect, it } from 'vitest';
import { coachPlayer, cornerPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { create2048Adviser } from '../../../src/coach/2048/adviser.ts';
import { ranksOf } from '../../../src/coach/2048/board/rankBoard.ts';
import { create2048Coach } from '../../../src/coach/2048/coach.ts';
import { budgetFor } from '../../../src/coach/2048/search/study.ts';
import { LEVELS } from '../../../src/coach/approach.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';
import { grid as gridOf } from '../../support/grids.ts';

const all = await loadNetworks();
const none = { big: null, small: null };
const fallback = create2048Coach(none);
const MIDGAME = gridOf('512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const LOST = gridOf('2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2');

describe.each([
  ['with the network', all],
  ['on the fallback', none],
])('rank %s', (_, networks) => {
  const coach = create2048Coach(networks);

  it.each(LEVELS)('gives the legal moves, best first, at %s', (level) => {
    const ranking = coach.rank(gridOf('8 4 2 0/4 2 0 0/0 0 0 0/0 0 0 0'), { level });
    expect(ranking.map(({ direction }) => direction).sort()).toEqual(['down', 'right']);
    const values = coach.rank(MIDGAME, { level }).map(({ value }) => value);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
  });

  it('repeats its answer whatever it was asked in between', () => {
    const first = coach.rank(MIDGAME);
    coach.rank(MIDGAME, { level: 'deep' });
    expect(coach.rank(MIDGAME, { level: 'standard' })).toEqual(first);
  });

  it('values a move that must lose at nothing', () => {
    const ranking = coach.rank(gridOf('8 16 32 64/16 32 64 128/32 64 128 256/128 256 8 0'));
    expect(ranking).toHaveLength(2);
    expect(ranking[0].value).toBeGreaterThan(0);
    expect(ranking[1]).toEqual({ direction: 'right', value: 0 });
  });

  it('has no move on a lost or an empty board', () => {
    expect(coach.rank(LOST)).toEqual([]);
    expect(coach.rank(gridOf('0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), { level: 'deep' })).toEqual([]);
    expect(create2048Adviser(networks).evaluate(LOST, 'quick').hint()).toBeNull();
  });

  it.each([32768, 65536, 2 ** 40])('sees that two tiles of %i merge', (tile) => {
    const ranking = coach.rank(gridOf(`${tile} ${tile} 2 4/4 2 4 2/2 4 2 4/4 2 4 2`));
    expect(ranking.map(({ direction }) => direction).sort()).toEqual(['left', 'right']);
  });

  it.each([
    [gridOf('2 0 0/0 3 0/0 0 0'), 'quick', /power of two.*row 2, column 2/],
    [gridOf('2 0 0/0 0/0 0 0'), 'quick', /square grid/],
    [null, 'quick', /list of rows/],
    [MIDGAME, 'hard', /level.*"hard"/],
  ])('names the fault in bad input %#', (grid, level, message) => {
    expect(() => coach.rank(grid, { level })).toThrow(RangeError);
    expect(() => coach.rank(grid, { level })).toThrow(message);
  });
});

it('spends more work on a board of many large tiles, except at quick', () => {
  const crowded = gridOf('32768 8192 4096 2048/256 512 1024 128/2 8 0 0/0 2 0 0');
  const budgets = (grid) => LEVELS.map((level) => budgetFor(ranksOf(grid), level));
  expect(budgets(MIDGAME)).toEqual([0, 200, 4000]);
  expect(budgets(crowded)).toEqual([0, 9000, 180_000]);
});

it.each([
  [MIDGAME, all, 'standard', null],
  [MIDGAME, all, 'quick', 'quick'],
  [MIDGAME, none, 'quick', 'fallback'],
  [MIDGAME, { ...all, big: null }, 'standard', 'fallback'],
  [gridOf('2 0 0/0 4 0/0 0 0'), all, 'quick', null],
  [gridOf('2 0 0/0 4 0/0 0 0'), none, 'standard', 'fallback'],
  [gridOf('4096 0 0/0 4 0/0 0 0'), all, 'standard', 'fallback'],
  [gridOf('65536 0 0 0/2 0 0 0/0 0 0 0/0 0 0 0'), all, 'standard', 'fallback'],
])('names a weaker coach in a hint %#', (grid, networks, level, caveat) => {
  expect(create2048Adviser(networks).evaluate(grid, level).hint()).toMatchObject({
    direction: create2048Coach(networks).rank(grid, { level })[0].direction,
    caveat,
  });
});

describe('the fallback', () => {
  it.each([3, 4])('scores over four times as much as a corner strategy on size %i', (size) => {
    const total = (player) =>
      [...'abcdef'].reduce((sum, seed) => sum + play2048(player, seed, { size }).score, 0);
    expect(total(coachPlayer(fallback, 'quick'))).toBeGreaterThan(4 * total(cornerPlayer));
  });

  it('outlasts a corner strategy four times over on 5×5', () => {
    const moves = 4 * play2048(cornerPlayer, 'a', { size: 5 }).cursor;
    expect(play2048(coachPlayer(fallback, 'quick'), 'a', { size: 5, moves }).cursor).toBe(moves);
  });
});
