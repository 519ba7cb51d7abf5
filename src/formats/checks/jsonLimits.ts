import { inputError, mismatch } from '../../engine/inputError.ts';

/** A whole record goes seven deep. */
const DEEPEST_JSON = 64;
/** Room for the longest seed with every character escaped. */
export const LONGEST_JSON = 8_000_000;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'"\\[]{}'].map((sign) =>
  sign.charCodeAt(0),
);

/** Refuses JSON that no real file holds, before `JSON.parse` can spend the heap on it. */
export function checkJsonLimits(source: string, longest: number = LONGEST_JSON): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (index >= longest) {
      const expected = `at most ${longest.toLocaleString('en')} characters in a line or object of JSON`;
      throw inputError('too-complex', `expected ${expected}, found one beyond that limit`, {
        limit: longest,
      });
    }
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE || code === CLOSE_LIST) depth--;
    else if ((code === OPEN || code === OPEN_LIST) && ++depth > DEEPEST_JSON) {
      const message = `expected JSON nested at most ${DEEPEST_JSON} deep, found nesting beyond that limit`;
      throw inputError('too-complex', message, { limit: DEEPEST_JSON });
    }
  }
}

export function parseJson(source: string): unknown {
  checkJsonLimits(source);
  try {
    return JSON.parse(source);
  } catch {
    throw mismatch('damaged', 'valid JSON', source.slice(0, 100));
  }
}
