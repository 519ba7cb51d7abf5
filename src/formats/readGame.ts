import { inputError } from '../engine/inputError.ts';
import type { Session } from '../engine/session.ts';
import { readBoard } from './boardText.ts';
import { withoutCodeFence } from './codeFence.ts';
import { readAs } from './fault.ts';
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

const LOG = /^\s*(\[\s*)?\{|"(format|command)"\s*:/i;
const ADDRESS = /^\s*https?:\/\/\S*\s*$/i;

/** Opens any kind of text that holds a game, telling the kind from the content. */
export async function readGame(input: string | Uint8Array): Promise<OpenedGame> {
  checkLength(input.length);
  const raw = withoutCodeFence(typeof input === 'string' ? input : decodeText(input));
  if (!/\S/.test(raw)) throw inputError('empty', 'expected a game, found an empty file');
  if (raw.includes('\0')) throw inputError('not-text', 'expected a game as text, found a binary file');
  if (isBackup(raw)) {
    throw inputError('is-backup', 'expected one game, found a backup of all games; restore it in the app');
  }
  if (LOG.test(raw)) return { session: readAs('log', () => readLog(raw)), isPosition: false };
  const text = raw.replace(/\r\n?/g, '\n');
  const played = readLink(text) ?? readVerse(text) ?? readSlidysim(text);
  if (played) return { session: played, isPosition: false };
  return { session: readTathamId(text) ?? readPlainBoard(text), isPosition: true };
}

function readPlainBoard(text: string): Session {
  if (ADDRESS.test(text)) {
    throw inputError(
      'link-without-game',
      'link: expected a game after "#", found an address without one; copy the whole link',
    );
  }
  return readAs('board', () => readBoard(text));
}
