import { readFile } from 'node:fs/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cornerPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { CoachService } from '../../../src/app/coach/service.ts';
import { areJudgesCached, areWeightsCached } from '../../../src/app/coach/weightsCache.ts';
import { WEIGHTS_URLS } from '../../../src/modules/weights.ts';
import { grid } from '../../support/grids.ts';

const server = vi.hoisted(() => ({ answer: null, asked: [] }));
vi.mock('../../../src/modules/weights.ts', async (original) => ({
  ...(await original()),
  readWeights: (url, onStall) => server.asked.push(url) && server.answer(url, onStall),
}));

const CASUAL = grid('512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const EXPERT = grid('4096 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const DOWN = { direction: 'down', count: 1 };
const kept = new Map();

function readOn(service, id) {
  const { moves, isLast } = service.reviewMore(id);
  return isLast ? moves : [...moves, ...readOn(service, id)];
}

beforeEach(() => {
  kept.clear();
  Object.assign(server, { answer: (url) => readFile(url), asked: [] });
  const cache = {
    match: async (url) => kept.get(url.href)?.clone(),
    put: async (url, response) => kept.set(url.href, response),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
    delete: async ({ url }) => kept.delete(url),
  };
  vi.stubGlobal('caches', { open: async () => cache, match: cache.match });
});
afterEach(() => vi.unstubAllGlobals());

it("reviews a hobbyist's game without sending for the big network, and offline after one visit", async () => {
  await new CoachService().fetchJudges();
  expect([await areJudgesCached(), await areWeightsCached()]).toEqual([true, false]);
  server.asked = [];
  const service = new CoachService();
  const { header, opening, line } = play2048(cornerPlayer, 'a', { moves: 1 });
  await service.beginReview(1, header, opening, line.segments);
  expect(readOn(service, 1)).toMatchObject([{ basis: 'safety', caveat: null }]);
  expect(server.asked).toEqual([]);
});

it('keeps every current file, and drops outdated ones', async () => {
  kept.set('https://example.test/old-weights.bin', new Response(''));
  const service = new CoachService();
  await service.fetchJudges();
  await service.fetchWeights();
  expect([...kept.keys()].sort()).toEqual(Object.values(WEIGHTS_URLS).map(String).sort());
});

it('keeps no sign-in page, and says that a weaker coach answers', async () => {
  server.answer = async () => new TextEncoder().encode('<!doctype html>');
  const service = new CoachService();
  const { hint, verdicts } = await service.evaluate('2048', CASUAL);
  expect([hint, verdicts[0]]).toMatchObject([{ caveat: 'fallback' }, { caveat: 'fallback', safety: null }]);
  expect(kept.size).toBe(0);
});

it('tells when a question waits for a download', async () => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  server.answer = (url) => held.then(() => readFile(url));
  const service = new CoachService();
  expect(await service.isWaitingForDownload()).toBe(false);
  const answer = service.evaluate('2048', EXPERT, { only: DOWN });
  expect(await service.isWaitingForDownload()).toBe(true);
  release();
  expect((await answer).verdicts).toMatchObject([{ basis: 'score', caveat: null }]);
  expect(await service.isWaitingForDownload()).toBe(false);
});

it('gives a weaker hint within three seconds while a download hangs', async () => {
  server.answer = () => new Promise(() => {});
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const answered = vi.fn();
  new CoachService().evaluate('2048', CASUAL, { only: 'hint', level: 'quick' }).then(answered);
  await vi.advanceTimersByTimeAsync(3000);
  vi.useRealTimers();
  expect(answered.mock.calls).toMatchObject([[{ hint: { caveat: 'fallback' } }]]);
});

it('gives a weaker verdict as soon as a download stalls', async () => {
  server.answer = (_, onStall) => new Promise(() => onStall());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const answered = vi.fn();
  new CoachService().evaluate('2048', CASUAL, { only: DOWN }).then(answered);
  await vi.advanceTimersByTimeAsync(100);
  vi.useRealTimers();
  expect(answered.mock.calls).toMatchObject([[{ verdicts: [{ caveat: 'fallback' }] }]]);
});

it('advises on Fifteen by the method that it is given, and fetches nothing for it', async () => {
  const service = new CoachService();
  const board = grid('1 0 3/4 2 5/7 8 6');
  expect((await service.evaluate('fifteen', board, { method: 'rows' })).hint).toHaveProperty('step');
  expect((await service.evaluate('fifteen', board, { method: 'shortest' })).hint).not.toHaveProperty('step');
  expect(server.asked).toEqual([]);
});
