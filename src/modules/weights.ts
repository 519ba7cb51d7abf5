export const WEIGHTS_URL = new URL('../../assets/2048-weights.bin', import.meta.url);

/** The bytes of the 2048 coach's weights: from the disk in Node, and from the server in a browser. */
export async function readWeights(): Promise<Uint8Array> {
  try {
    return await (WEIGHTS_URL.protocol === 'file:' ? readFromDisk() : download());
  } catch (cause) {
    throw new Error(`could not read the 2048 coach's weights at ${WEIGHTS_URL.href}`, { cause });
  }
}

function readFromDisk(): Promise<Uint8Array> {
  // Not an import, which a bundler for the browser would try to resolve.
  return process.getBuiltinModule('node:fs/promises').readFile(WEIGHTS_URL);
}

async function download(): Promise<Uint8Array> {
  const response = await fetch(WEIGHTS_URL);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
