import { inputError } from '../engine/inputError.ts';

export const MAX_BYTES = 128_000_000;

/** Refuses a file by its size, before anything is read. */
export function checkLength(bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw inputError('too-large', `expected at most ${MAX_BYTES / 1e6} MB, found a file beyond that limit`, {
      limit: MAX_BYTES,
    });
  }
}

/** The text of a file saved as UTF-8, UTF-16 or Latin-1, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkLength(bytes.length);
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

/** Without a mark, UTF-16 shows by the zero half of its first character. */
function utf16Of([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return null;
}
