import { isAscii } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

const CHUNK_BYTES = 1 << 20;

/**
 * Gives what `decodeText` does. A file's text can take twice its size, more than a small heap has, and Node
 * keeps a long string outside the heap only if it is made from Latin-1 or UTF-16.
 */
export function decodeOffHeap(bytes: Buffer): string {
  if (isAscii(bytes)) return bytes.toString('latin1');
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
  const units = Buffer.allocUnsafe(2 * bytes.length);
  let length = 0;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const end = start + CHUNK_BYTES;
    const text = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    length += units.write(text, length, 'utf16le');
  }
  return units.toString('utf16le', 0, length);
}
