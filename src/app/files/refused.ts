// What can still be made of a text that the readers refused.
import { type InputError, inputError } from '../../engine/inputError.ts';
import { decodeText } from '../../formats/text.ts';
import { editUnread } from '../solver/fromText.ts';
import type { Importer } from './importing.ts';
import { followQuery } from './query.ts';

/** No message around an address is longer. */
const LONGEST_MESSAGE = 100_000;
/** A query, up to the space, bracket or punctuation with which a message goes on. */
const QUERY = /\?([^\s?#<>"“”«»\]\p{Cf}、。，！）」،]+)/gu;
const SENTENCE_END = ".,;:!)'";

function withoutSentenceEnd(query: string): string {
  const letters = [...query];
  return letters.slice(0, letters.findLastIndex((letter) => !SENTENCE_END.includes(letter)) + 1).join('');
}

/** Follows the app's own address in it, or else offers it as a board to correct. Failing both, the fault stands. */
export async function openRefused(parts: Importer, content: Blob | string, fault: InputError): Promise<void> {
  const isText = typeof content === 'string';
  // A damaged game of our own must not open as the address that it happens to hold.
  const isOurs = ['log', 'link', 'backup'].includes(fault.facts.format ?? '');
  if (isOurs || fault.code === 'not-text' || (isText ? content.length : content.size) > LONGEST_MESSAGE)
    throw fault;
  const text = isText ? content : decodeText(new Uint8Array(await content.arrayBuffer()));
  const [query, ...others] = [...text.replaceAll('&amp;', '&').matchAll(QUERY)]
    .map(([, found = '']) => new URLSearchParams(withoutSentenceEnd(found)))
    .filter((found) => ['game', 'seed', 'board', 'solve'].some((name) => found.has(name)));
  if (!query) return editUnread(parts, text, fault);
  if (others.some((other) => String(other) !== String(query))) {
    throw inputError('several-games', 'expected one game, found several addresses');
  }
  if (await followQuery(parts, query)) parts.navigation.showPlay();
}
