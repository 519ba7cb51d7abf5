import { mismatch } from '../engine/inputError.ts';
import { type GameRecord, recordOf } from '../engine/record.ts';
import { addressOf, formatLink as formatFragment, tooLongForLink } from '../formats/link.ts';
import { readRecord } from '../formats/log.ts';
import { readGame as readSession } from '../formats/readGame.ts';

/** The record of any text that opens as a game, or of a file's bytes. Every turn is checked. */
export async function readGame(text: string | Uint8Array): Promise<GameRecord> {
  if (typeof text !== 'string' && !ArrayBuffer.isView(text))
    throw mismatch('bad-argument', 'text or bytes', text);
  return recordOf((await readSession(text)).session, false);
}

/** The share link of a game: on the app's address `base`, or else its fragment alone. */
export function formatLink(record: GameRecord, base?: string): string {
  const address = base === undefined ? '' : addressOf(base);
  if (address === null) throw mismatch('bad-argument', 'an address such as https://example.org/', base);
  const fragment = formatFragment(readRecord(record));
  if (fragment === null) throw tooLongForLink('expected a game that fits in a link, found one too long');
  return address + fragment;
}
