import { type InputError, inputError, isInputError } from '../engine/inputError.ts';
import type { Session } from '../engine/session.ts';
import { extended } from './checks/fault.ts';
import { checkLength } from './checks/limits.ts';
import { withoutCodeFence } from './codeFence.ts';
import { isBackup } from './isBackup.ts';
import { LONGEST_TEXT, type Reader } from './reader.ts';

export interface OpenedGame {
  /** At its last move. */
  readonly session: Session;
  /** Whether the text held a position alone, with no play to watch. */
  readonly isPosition: boolean;
}

/** What decoding leaves of bytes that are not UTF-8. */
const UNDECODED = '\ufffd';

/** Opens any kind of text that holds a game, telling the kind from the content. */
export async function readText(decoded: string, bytes?: Uint8Array): Promise<OpenedGame> {
  checkLength(decoded.length);
  const raw = withoutCodeFence(decoded.replace(/^\ufeff/, ''));
  checkIsOneGame(raw);
  const isLong = raw.length > LONGEST_TEXT;
  const text = isLong ? raw : raw.replace(/\r\n?/g, '\n');
  const { READERS } = await import('./readers.ts');
  const reader = READERS.find((each) => (!isLong || each.readsLongText) && each.claims(text)) as Reader;
  try {
    const session = await reader.read(text, bytes);
    const isOurs = reader.format === 'log' || reader.format === 'link';
    return { session, isPosition: !isOurs && !session.opening && session.length === 0 };
  } catch (error) {
    throw isInputError(error) ? faultOf(reader, error, text) : error;
  }
}

function checkIsOneGame(text: string): void {
  if (text.includes('\0')) {
    const found = 'a binary file, or UTF-16 without its byte-order mark';
    throw inputError('not-text', `expected a game as text, found ${found}`);
  }
  if (!/\S/.test(text)) throw inputError('empty', 'expected a game, found an empty file');
  if (isBackup(text)) {
    throw inputError('is-backup', 'expected one game, found a backup of all games; restore it in the app');
  }
}

function faultOf({ format, title }: Reader, fault: InputError, text: string): InputError {
  // A seed that lost a letter deals other tiles.
  const hasLostSeed = format === 'log' && fault.code === 'wrong-spawn' && text.includes(UNDECODED);
  if (hasLostSeed || fault.facts.found?.includes(UNDECODED)) {
    return inputError('not-text', `${fault.message}; the text is not in UTF-8`, fault.facts);
  }
  return fault.code === 'not-a-game' ? fault : extended(fault, { format, ...fault.facts }, title);
}
