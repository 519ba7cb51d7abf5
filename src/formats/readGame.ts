import type { Session } from '../engine/session.ts';
import { readBoard } from './boardText.ts';
import { isBackup } from './isBackup.ts';
import { readLink } from './link.ts';
import { readLog } from './log.ts';
import { readSlidysim } from './slidysim.ts';
import { readTathamId } from './tatham.ts';
import { checkLength, decodeText } from './text.ts';
import { readVerse } from './verse.ts';

export interface OpenedGame {
  /** At its last move. */
  readonly session: Session;
  /** Whether the text held a position alone, with no play to watch. */
  readonly isPosition: boolean;
}

/** What a chat or a forum puts around pasted text. */
const CODE_FENCE = /^\ufeff?```\w*[ \t]*$/gm;
const LOG = /^\s*(\[\s*)?\{|"(format|command)"\s*:/i;
const ADDRESS = /^\s*https?:\/\/\S*\s*$/i;

/** Opens any kind of text that holds a game, telling the kind from the content. */
export function readGame(input: string | Uint8Array): OpenedGame {
  checkLength(input.length);
  const raw = (typeof input === 'string' ? input : decodeText(input)).replace(CODE_FENCE, '');
  if (!/\S/.test(raw)) throw new RangeError('expected a game, found an empty file');
  if (raw.includes('\0')) throw new RangeError('expected a game as text, found a binary file');
  if (isBackup(raw)) {
    throw new RangeError('expected one game, found a backup of all games; restore it in the app');
  }
  if (LOG.test(raw)) return { session: readLog(raw), isPosition: false };
  const text = raw.replace(/\r\n?/g, '\n');
  const played = readLink(text) ?? readVerse(text) ?? readSlidysim(text);
  if (played) return { session: played, isPosition: false };
  return { session: readTathamId(text) ?? readPlainBoard(text), isPosition: true };
}

function readPlainBoard(text: string): Session {
  if (ADDRESS.test(text)) {
    throw new RangeError(
      'link: expected a game after "#", found an address without one; copy the whole link',
    );
  }
  return readBoard(text);
}
