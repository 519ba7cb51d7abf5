import { LONGEST_TEXT } from './reader.ts';

const CODE_FENCE = /^\ufeff?(?:```|~~~)\w*[ \t]*$/gm;
/** More than any paste has. A huge file of nothing but fences must not fill the heap with pieces. */
const MOST_FENCES = 100;

/** Blanks the lines that a chat or a forum puts around pasted text. The others keep their numbers. */
export function withoutCodeFence(text: string): string {
  const pieces = text.split(CODE_FENCE, MOST_FENCES);
  if (pieces.length >= MOST_FENCES) return text;
  if (text.length <= LONGEST_TEXT) return pieces.join('');
  // The heap may have no room for a joined copy.
  const [only = text, other] = pieces.filter((piece) => /\S/.test(piece));
  return other ? text : only;
}
