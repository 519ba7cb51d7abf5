/** The 2048 coach's files: the big network, and the two small judges. */
export const WEIGHTS_URLS = {
  big: new URL('../../assets/2048-weights.bin', import.meta.url),
  safety: new URL('../../assets/2048-safety.bin', import.meta.url),
  '3x3': new URL('../../assets/2048-3x3.bin', import.meta.url),
} as const;

const STALL_MS = 3000;

/**
 * The bytes of one of them: from the disk in Node, and from the server in a browser. `onStall` hears of a server
 * that has sent nothing for a while. The download goes on.
 */
export async function readWeights(url: URL, onStall?: () => void): Promise<Uint8Array> {
  try {
    return await (url.protocol === 'file:' ? readFromDisk(url) : download(url, onStall));
  } catch (cause) {
    throw new Error(`could not read the 2048 coach's weights at ${url.href}`, { cause });
  }
}

function readFromDisk(url: URL): Promise<Uint8Array> {
  // Not an import, which a bundler for the browser would try to resolve.
  return process.getBuiltinModule('node:fs/promises').readFile(url);
}

async function download(url: URL, onStall = (): void => {}): Promise<Uint8Array> {
  let timer = setTimeout(onStall, STALL_MS);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(onStall, STALL_MS);
      stream.enqueue(chunk);
    },
  });
  try {
    // The HTTP cache would keep a wrong answer too, such as a network's sign-in page.
    const response = await fetch(url, { cache: 'no-store' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
