import { hashText } from '../../engine/draws.ts';
import { DIGITS } from './rangeCoder.ts';

const LENGTH = 5;
const SALT = 3;

export function withChecksum(body: string): string {
  const hash = hashText(body, SALT);
  const digitAt = (place: number): number => Math.floor(hash / DIGITS.length ** place) % DIGITS.length;
  return body + Array.from({ length: LENGTH }, (_, place) => DIGITS[digitAt(place)]).join('');
}

/** The text without its checksum, or `null` if that is wrong. */
export function withoutChecksum(text: string): string | null {
  const body = text.slice(0, -LENGTH);
  return body !== '' && withChecksum(body) === text ? body : null;
}
