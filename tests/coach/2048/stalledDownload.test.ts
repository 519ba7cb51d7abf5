import { afterEach, expect, it, vi } from 'vitest';
import { readWeights } from '../../../src/modules/weights.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([
  ['a slow download', [2900, 2900, 2900], 0],
  ['one that never starts in time', [3100], 1],
  ['one that halts on the way', [100, 3100], 1],
])('counts the stalls of %s, and reads it whole', async (_, pauses, stalls) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { readable, writable } = new TransformStream();
  vi.stubGlobal('fetch', async () => new Response(readable));
  const [server, onStall] = [writable.getWriter(), vi.fn()];
  const bytes = readWeights(new URL('https://example.test/weights.bin'), onStall);
  for (const ms of pauses) {
    await vi.advanceTimersByTimeAsync(ms);
    await server.write(Uint8Array.of(7));
  }
  await server.close();
  expect([...(await bytes)]).toEqual(pauses.map(() => 7));
  await vi.advanceTimersByTimeAsync(5000);
  expect(onStall).toHaveBeenCalledTimes(stalls);
});
