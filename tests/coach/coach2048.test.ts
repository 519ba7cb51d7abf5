import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bitboardOf, coachPlayer, cornerPlayer, play2048 } from '../../scripts/bench/coachPlayers.ts';
import { drill, train } from '../../scripts/train/train.ts';
import { create2048Adviser } from '../../src/coach/2048/adviser.ts';
import { budgetFor } from '../../src/coach/2048/budget.ts';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import { decodeNetwork, packNetwork } from '../../src/coach/2048/weightsFile.ts';
import { LEVELS } from '../../src/coach/levels.ts';
import { load2048Coach } from '../../src/modules/coach.ts';
import { readWeights } from '../../src/modules/weights.ts';

const gridOf = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const trained = await load2048Coach();
const fallback = create2048Coach(null);
const MIDGAME = gridOf('512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const LOST = gridOf('2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2');

describe.each([
  ['with the network', trained],
  ['on the fallback', fallback],
])('rank %s', (_, coach) => {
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
    expect(create2048Adviser(coach).hint(LOST, 'quick')).toBeNull();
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
  const budgets = (grid) => LEVELS.map((level) => budgetFor(bitboardOf(grid), level));
  expect(budgets(MIDGAME)).toEqual([0, 200, 4000]);
  expect(budgets(crowded)).toEqual([0, 9000, 180_000]);
});

describe('the fallback', () => {
  it.each([
    [MIDGAME, trained, null],
    [MIDGAME, fallback, 'fallback'],
    [gridOf('2 0 0/0 4 0/0 0 0'), trained, 'fallback'],
    [gridOf('65536 0 0 0/2 0 0 0/0 0 0 0/0 0 0 0'), trained, 'fallback'],
  ])('is named in a hint when it is used %#', (grid, coach, caveat) => {
    expect(create2048Adviser(coach).hint(grid, 'quick')).toEqual({
      direction: coach.rank(grid, { level: 'quick' })[0].direction,
      caveat,
    });
  });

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

describe('the weights', () => {
  it('take at most 3 MB', async () => expect((await readWeights()).length).toBeLessThanOrEqual(3_000_000));

  it('play strongly', () => {
    const scores = [...'abcdef'].map((seed) => play2048(coachPlayer(trained, 'quick'), seed).score);
    expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(100_000);
  });

  it('are refused when damaged or of another kind', async () => {
    const file = await readWeights();
    const flipped = Uint8Array.from(file);
    flipped[file.length >> 1] ^= 1;
    for (const bytes of [file.subarray(0, 1000), flipped, Buffer.from('<!doctype html>'), new Uint8Array()]) {
      await expect(decodeNetwork(bytes)).rejects.toThrow(/weights file, found damaged/);
    }
    await expect(decodeNetwork(gzipSync('hello'))).rejects.toThrow(/found other data/);
  });

  it('are read as they were written', async () => {
    const file = await readWeights();
    const network = await decodeNetwork(file);
    expect(gunzipSync(file).equals(packNetwork(network))).toBe(true);
  });

  it('come from training that learns, and that a seed repeats', () => {
    const run = () => {
      const scores = [];
      train({ games: 50, seed: 7, report: ({ meanScore }) => scores.push(meanScore) });
      return scores;
    };
    const scores = run();
    const total = (part) => part.reduce((sum, score) => sum + score);
    expect(total(scores.slice(-10))).toBeGreaterThan(1.2 * total(scores.slice(0, 10)));
    expect(run()).toEqual(scores);
  });

  it('keep what they know when a drill takes them up', async () => {
    const network = await decodeNetwork(await readWeights());
    const drilled = (games) =>
      drill(network, { games, seed: 7, report() {} }).evaluate(...bitboardOf(MIDGAME));
    const value = network.evaluate(...bitboardOf(MIDGAME));
    expect(drilled(0)).toBe(value);
    expect(drilled(1)).not.toBe(value);
  });
});
