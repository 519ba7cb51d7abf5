import { readWeights, WEIGHTS_URL } from '../../modules/weights.ts';

const CACHE = 'tileslide-coach';

/** The weights, fetched once and kept for offline use. `decode` must accept them before they are kept. */
export async function cachedWeights<T>(decode: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  // There is no cache over plain HTTP, and it may be denied or full. Then the weights serve this visit alone.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(WEIGHTS_URL);
  const decoded = await kept
    ?.arrayBuffer()
    .then((bytes) => decode(new Uint8Array(bytes)))
    .catch(() => undefined);
  if (decoded) return decoded;

  const bytes = await readWeights();
  const fresh = await decode(bytes);
  for (const outdated of (await cache?.keys()) ?? []) await cache?.delete(outdated);
  await cache?.put(WEIGHTS_URL, new Response(new Uint8Array(bytes))).catch(() => undefined);
  return fresh;
}

export async function areWeightsCached(): Promise<boolean> {
  return (await globalThis.caches?.match(WEIGHTS_URL, { cacheName: CACHE })) !== undefined;
}
