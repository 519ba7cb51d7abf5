import { inputError } from '../../engine/inputError.ts';
import { checkVersion } from '../checks/limits.ts';
import { readBody } from '../link/body.ts';
import { LINK_VERSION, LONGEST_BODY, tooLongForLink, withChecksum, withoutChecksum } from '../link/link.ts';
import type { Reader } from '../reader.ts';

/** The characters after the prefix, and any lines that mail may have wrapped them onto. */
const FRAGMENT = /(?:#|%23)g(\d{1,9})\.([0-9A-Za-z\n]*)/g;
const MOST_WRAPPED_LINES = 1000;

/** Our share link, alone or within other text. */
export const link: Reader = {
  format: 'link',
  title: 'link',
  claims: (text) => text.search(FRAGMENT) >= 0,
  read(text) {
    const bodies = new Set<string>();
    for (const [, version, lines = ''] of text.matchAll(FRAGMENT)) {
      checkVersion(Number(version), LINK_VERSION);
      if (bodies.add(bodyOf(lines)).size > 1)
        throw inputError('several-games', 'expected one game, found several links');
    }
    return readBody([...bodies][0] as string);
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
