import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bitboardOf, coachPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { RECIPES, trainSmallJudge } from '../../../scripts/train/smallJudge.ts';
import { drill, train } from '../../../scripts/train/train.ts';
import { SCORE_3X3 } from '../../../src/coach/2048/networks/smallJudges.ts';
import {
  decodeNetwork,
  decodeSmallNetwork,
  packNetwork,
} from '../../../src/coach/2048/networks/weightsFile.ts';
import { load2048Coach } from '../../../src/modules/coach.ts';
import { readWeights, WEIGHTS_URLS } from '../../../src/modules/weights.ts';
import { grid } from '../../support/grids.ts';

const trained = await load2048Coach();
const MIDGAME = grid('512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const total = (values) => values.reduce((sum, value) => sum + value);

describe("the big network's weights", () => {
  it('take at most 3 MB', async () =>
    expect((await readWeights(WEIGHTS_URLS.big)).length).toBeLessThanOrEqual(3_000_000));

  it('play strongly', () => {
    const scores = [...'abc'].map((seed) => play2048(coachPlayer(trained, 'quick'), seed).score);
    expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(100_000);
  });

  it('are refused when damaged or of another kind', async () => {
    const file = await readWeights(WEIGHTS_URLS.big);
    const flipped = Uint8Array.from(file);
    flipped[file.length >> 1] ^= 1;
    for (const bytes of [file.subarray(0, 1000), flipped, Buffer.from('<!doctype html>'), new Uint8Array()]) {
      await expect(decodeNetwork(bytes)).rejects.toThrow(/weights file, found damaged/);
    }
    await expect(decodeNetwork(gzipSync('hello'))).rejects.toThrow(/found other data/);
  });

  it('are read as they were written', async () => {
    const file = await readWeights(WEIGHTS_URLS.big);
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
    expect(total(scores.slice(-10))).toBeGreaterThan(1.2 * total(scores.slice(0, 10)));
    expect(run()).toEqual(scores);
  });

  it('keep what they know when a drill takes them up', async () => {
    const network = await decodeNetwork(await readWeights(WEIGHTS_URLS.big));
    const drilled = (games) =>
      drill(network, { games, seed: 7, report() {} }).evaluate(...bitboardOf(MIDGAME));
    const value = network.evaluate(...bitboardOf(MIDGAME));
    expect(drilled(0)).toBe(value);
    expect(drilled(1)).not.toBe(value);
  });
});

describe('the small judges', () => {
  it('take at most 400 kB together', async () => {
    const files = await Promise.all(
      [WEIGHTS_URLS.safety, WEIGHTS_URLS['3x3']].map((url) => readWeights(url)),
    );
    expect(total(files.map(({ length }) => length))).toBeLessThanOrEqual(400_000);
  });

  it('play 3×3 far better than the fallback, which makes about 3,500', () => {
    const scores = [...'abcdef'].map(
      (seed) => play2048(coachPlayer(trained, 'standard'), seed, { size: 3 }).score,
    );
    expect(total(scores) / scores.length).toBeGreaterThan(4000);
  });

  it('are not taken for one another', async () => {
    await expect(decodeSmallNetwork(await readWeights(WEIGHTS_URLS.safety), SCORE_3X3)).rejects.toThrow(
      /other data/,
    );
  });

  it.each([
    ['safety', 30],
    ['3x3', 300],
  ])('come from training that learns, and that a seed repeats: %s', (name, games) => {
    const run = () => {
      const moves = [0];
      const network = trainSmallJudge(RECIPES[name], {
        games,
        seed: 7,
        report: (progress) => moves.push(progress.moves),
      });
      return { moves, bytes: Buffer.from(packNetwork(network)) };
    };
    const { moves, bytes } = run();
    expect(moves.at(-1) - moves.at(-11)).toBeGreaterThan(1.2 * moves[10]);
    expect(run().bytes.equals(bytes)).toBe(true);
  });
});
