import { checkLength } from './checks/limits.ts';
import { type OpenedGame, readText } from './readText.ts';
import { decodeText } from './text.ts';

/** Opens pasted text, or a file's bytes. */
export async function readGame(input: string | Uint8Array): Promise<OpenedGame> {
  checkLength(input.length);
  return typeof input === 'string' ? readText(input) : readText(decodeText(input), input);
}
