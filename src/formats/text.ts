import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The Encoding Standard's "decode": UTF-8, or what a byte-order mark names. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
