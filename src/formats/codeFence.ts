const CODE_FENCE = /^\ufeff?(?:```|~~~)\w*[ \t]*$/gm;
/** More than any paste has. A huge file of nothing but fences must not fill the heap with pieces. */
const MOST_FENCES = 100;

/** Blanks the lines that a chat or a forum puts around pasted text. The others keep their numbers. */
export function withoutCodeFence(text: string): string {
  const pieces = text.split(CODE_FENCE, MOST_FENCES);
  return pieces.length < MOST_FENCES ? pieces.join('') : text;
}
