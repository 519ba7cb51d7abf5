import { type InputError, inputError } from '../../engine/inputError.ts';
import type { Session } from '../../engine/session.ts';
import { writeBody } from './body.ts';
import { withChecksum } from './checksum.ts';

const PREFIX = '#g1.';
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
