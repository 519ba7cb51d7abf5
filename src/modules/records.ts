import { mismatch } from '../engine/inputError.ts';
import { type GameRecord, recordOf } from '../engine/record.ts';
import { addressOf, formatLink as formatFragment, tooLongForLink } from '../formats/link/link.ts';
import { readRecord } from '../formats/log/log.ts';
import { readText } from '../formats/readText.ts';
import type { Game } from './Game.class.ts';
import type { GameOfFifteen } from './GameOfFifteen.class.ts';
import { gameOf } from './gameOf.ts';

/** The game at its last turn. Every turn is checked against the rules, and a fault names its line. */
export function replay(record: GameRecord): Game | GameOfFifteen {
  return gameOf(readRecord(record));
}

/** The record of any text that opens as a game, or of a file's bytes. Every turn is checked. */
export async function readGame(text: string | Uint8Array): Promise<GameRecord> {
  if (typeof text !== 'string' && !ArrayBuffer.isView(text))
    throw mismatch('bad-argument', 'text or bytes', text);
  // Only bytes need a package, so that a page can use all the rest without a bundler.
  const opening =
    typeof text === 'string' ? readText(text) : (await import('../formats/readGame.ts')).readGame(text);
  return recordOf((await opening).session, false);
}

/** The share link of a game: on the app's address `base`, or else its fragment alone. */
export function formatLink(record: GameRecord, base?: string): string {
  const address = base === undefined ? '' : addressOf(base);
  if (address === null) throw mismatch('bad-argument', 'an address such as https://example.org/', base);
  const fragment = formatFragment(readRecord(record));
  if (fragment === null) throw tooLongForLink('expected a game that fits in a link, found one too long');
  return address + fragment;
}
