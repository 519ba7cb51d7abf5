import { hashText } from '../../engine/draws.ts';
import { type InputError, inputError } from '../../engine/inputError.ts';
import type { Session } from '../../engine/session.ts';
import { writeBody } from './body.ts';
import { DIGITS } from './rangeCoder.ts';

export const LINK_VERSION = 1;
const PREFIX = `#g${LINK_VERSION}.`;
export const LONGEST_BODY = 32_000;

/** The fragment, from `#` on, that holds a game up to its cursor; `null` when it is too long for a link. */
export function formatLink(session: Session): string | null {
  const body = writeBody(session, LONGEST_BODY);
  return body === null ? null : PREFIX + withChecksum(body);
}

/** An address without its fragment, to put a link's after; `null` if it is no address. */
export function addressOf(base: string): string | null {
  return URL.canParse(base) ? new URL(base).href.replace(/#.*/, '') : null;
}

export function tooLongForLink(message: string): InputError {
  return inputError('too-long-for-link', message, { limit: LONGEST_BODY });
}

const CHECKSUM_LENGTH = 5;
const CHECKSUM_SALT = 3;

export function withChecksum(body: string): string {
  const hash = hashText(body, CHECKSUM_SALT);
  const digitAt = (place: number): number => Math.floor(hash / DIGITS.length ** place) % DIGITS.length;
  return body + Array.from({ length: CHECKSUM_LENGTH }, (_, place) => DIGITS[digitAt(place)]).join('');
}

/** The text without its checksum, or `null` if that is wrong. */
export function withoutChecksum(text: string): string | null {
  const body = text.slice(0, -CHECKSUM_LENGTH);
  return body !== '' && withChecksum(body) === text ? body : null;
}
