import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Session } from '../engine/session.ts';
import { checkLength } from '../formats/checks/limits.ts';
import { isGameFragment } from '../formats/link/isGameFragment.ts';
import { readText } from '../formats/readText.ts';
import { decodeText } from '../formats/text.ts';
import { UsageError } from './command.ts';
import { faultOf } from './systemFault.ts';
import type { Terminal } from './terminal.ts';

/** The game in a file, on standard input (`-`), or in a link that is given in place of a file. */
export async function openGame(file: string | undefined, { stdin }: Terminal): Promise<Session> {
  if (!file) throw new UsageError('expected a FILE, or - for standard input');
  const isLink = /^https?:\/\//i.test(file) || isGameFragment(file.slice(file.indexOf('#')));
  if (isLink && !existsSync(file)) return (await readText(file)).session;
  try {
    if (file !== '-') checkLength(statSync(file).size);
    const bytes = await bytesOf(file === '-' ? stdin : createReadStream(file));
    return (await readText(offHeap(decodeText(bytes)), bytes)).session;
  } catch (error) {
    throw faultOf(file === '-' ? 'standard input' : file, error);
  }
}

async function bytesOf(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkLength(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * One letter beyond Latin-1 makes a text twice its file's size, which fills the heap that docs/formats.md names.
 * Node keeps a long string outside the heap if it is made from UTF-16.
 */
function offHeap(text: string): string {
  return Buffer.from(text, 'utf16le').toString('utf16le');
}
