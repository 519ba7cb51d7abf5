import { inputError } from '../engine/inputError.ts';

/** A log goes five deep, and a backup seven. */
export const DEEPEST_JSON = 64;
/** Room for the longest seed with every character escaped. */
export const LONGEST_JSON = 8_000_000;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'"\\[]{}'].map((sign) =>
  sign.charCodeAt(0),
);

/** Refuses JSON that no real file holds, before `JSON.parse` can spend the heap on it. */
export function checkJsonLimits(source: string, longest: number = LONGEST_JSON): void {
  if (source.length > longest) {
    const limit = longest.toLocaleString('en');
    const message = `expected at most ${limit} characters in a line of JSON, found one beyond that limit`;
    throw inputError('too-complex', message, { limit: longest });
  }
  let depth = 0;
  let inString = false;
  for (let index = 0; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE || code === CLOSE_LIST) depth--;
    else if ((code === OPEN || code === OPEN_LIST) && ++depth > DEEPEST_JSON) {
      const message = `expected JSON nested at most ${DEEPEST_JSON} deep, found nesting beyond that limit`;
      throw inputError('too-complex', message, { limit: DEEPEST_JSON });
    }
  }
}
