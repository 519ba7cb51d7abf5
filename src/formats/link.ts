import { inputError } from '../engine/inputError.ts';
import type { Session } from '../engine/session.ts';
import { newerVersion, readAs } from './fault.ts';
import { readBody, writeBody } from './link/body.ts';
import { withChecksum, withoutChecksum } from './link/checksum.ts';

const VERSION = 1;
const PREFIX = `#g${VERSION}.`;
const LONGEST_BODY = 32_000;
/** The characters after the prefix, and any lines that mail may have wrapped them onto. */
const FRAGMENT = /(?:#|%23)g(\d{1,9})\.([0-9A-Za-z\n]*)/g;
const MOST_WRAPPED_LINES = 1000;

/** The fragment, from `#` on, that holds a game up to its cursor; `null` when it is too long for a link. */
export function formatLink(session: Session): string | null {
  const body = writeBody(session, LONGEST_BODY);
  return body === null ? null : PREFIX + withChecksum(body);
}

/** The game in the link that a text holds, or `null` if it holds none. */
export function readLink(text: string): Session | null {
  return readAs(
    'link',
    () => {
      let body: string | null = null;
      for (const [, version = '', lines = ''] of text.matchAll(FRAGMENT)) {
        const next = bodyOf(Number(version), lines);
        if (body !== null && next !== body)
          throw inputError('several-games', 'expected one game, found several links');
        body = next;
      }
      return body === null ? null : readBody(body);
    },
    'link',
  );
}

function bodyOf(version: number, lines: string): string {
  if (version !== VERSION) {
    if (version > VERSION) throw newerVersion(VERSION, version);
    throw inputError('damaged', `expected version ${VERSION}, found version ${version}`);
  }
  let joined = '';
  for (const line of lines.split('\n', MOST_WRAPPED_LINES)) {
    joined += line;
    if (joined.length > withChecksum('').length + LONGEST_BODY) {
      throw inputError(
        'too-long-for-link',
        `expected at most ${LONGEST_BODY} characters, found a link beyond that limit`,
        { limit: LONGEST_BODY },
      );
    }
    const body = withoutChecksum(joined);
    if (body !== null) return body;
  }
  throw inputError(
    'damaged',
    'expected its checksum to match, found it damaged or cut short; copy the whole link',
  );
}
