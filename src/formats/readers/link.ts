import { inputError } from '../../engine/inputError.ts';
import type { Session } from '../../engine/session.ts';
import { readerOfVersion } from '../checks/versions.ts';
import { readBody } from '../link/body.ts';
import { withChecksum, withoutChecksum } from '../link/checksum.ts';
import { LONGEST_BODY, tooLongForLink } from '../link/link.ts';
import type { Reader } from '../reader.ts';

/** The characters after the prefix, and any lines that mail may have wrapped them onto. */
const FRAGMENT = /(?:#|%23)g(\d{1,9})\.([0-9A-Za-z\n]*)/g;
const MOST_WRAPPED_LINES = 1000;
const VERSIONS = new Map<number, (body: string) => Session>([[1, readBody]]);

/** Our share link, alone or within other text. */
export const link: Reader = {
  format: 'link',
  title: 'link',
  claims: (text) => text.search(FRAGMENT) >= 0,
  read(text) {
    let first: { read(body: string): Session; body: string } | undefined;
    for (const [, version, lines = ''] of text.matchAll(FRAGMENT)) {
      const next = { read: readerOfVersion(VERSIONS, Number(version)), body: bodyOf(lines) };
      first ??= next;
      if (next.body !== first.body)
        throw inputError('several-games', 'expected one game, found several links');
    }
    const { read, body } = first as NonNullable<typeof first>;
    return read(body);
  },
};

function bodyOf(lines: string): string {
  let joined = '';
  for (const line of lines.split('\n', MOST_WRAPPED_LINES)) {
    joined += line;
    if (joined.length > withChecksum('').length + LONGEST_BODY) {
      throw tooLongForLink(`expected at most ${LONGEST_BODY} characters, found a link beyond that limit`);
    }
    const body = withoutChecksum(joined);
    if (body !== null) return body;
  }
  throw inputError(
    'damaged',
    'expected its checksum to match, found it damaged or cut short; copy the whole link',
  );
}
