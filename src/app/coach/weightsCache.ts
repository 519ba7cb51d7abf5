import { readWeights, WEIGHTS_URLS } from '../../modules/weights.ts';

const CACHE = 'tileslide-coach';

/** A file of weights, fetched once and kept for offline use. `decode` must accept it before it is kept. */
export async function cachedWeights<T>(
  url: URL,
  decode: (bytes: Uint8Array) => Promise<T>,
  onStall: () => void,
): Promise<T> {
  // There is no cache over plain HTTP, and it may be denied or full. Then the weights serve this visit alone.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  const decoded = await kept
    ?.arrayBuffer()
    .then((bytes) => decode(new Uint8Array(bytes)))
    .catch(() => undefined);
  if (decoded) return decoded;

  const bytes = await readWeights(url, onStall);
  const fresh = await decode(bytes);
  const current = Object.values(WEIGHTS_URLS).map(({ href }) => href);
  for (const file of (await cache?.keys()) ?? []) if (!current.includes(file.url)) await cache?.delete(file);
  await cache?.put(url, new Response(new Uint8Array(bytes))).catch(() => undefined);
  return fresh;
}

/** The big network's. */
export function areWeightsCached(): Promise<boolean> {
  return isCached(WEIGHTS_URLS.big);
}

export async function areJudgesCached(): Promise<boolean> {
  return (await isCached(WEIGHTS_URLS.safety)) && isCached(WEIGHTS_URLS['3x3']);
}

async function isCached(url: URL): Promise<boolean> {
  return (await globalThis.caches?.match(url, { cacheName: CACHE }).catch(() => undefined)) !== undefined;
}
