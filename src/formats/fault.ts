import { messageOf, quote } from '../engine/quote.ts';

export function mismatch(expected: string, found: unknown): RangeError {
  return new RangeError(`expected ${expected}, found ${quote(found)}`);
}

/** Runs one step of reading, and puts its place in front of any fault. */
export function at<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw new RangeError(`${place}: ${messageOf(cause)}`, { cause });
  }
}
