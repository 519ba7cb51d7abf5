import { type InputError, inputError, mismatch } from '../../engine/inputError.ts';

/** A whole record goes seven deep. */
const DEEPEST_JSON = 64;
/** Room for the longest seed with every character escaped. */
export const LONGEST_JSON = 8_000_000;
/** Lists, objects and fields, each of which takes far more of the heap than of the text. */
export const MOST_PARTS = 500_000;

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'"\\,:[]{}'].map((sign) =>
  sign.charCodeAt(0),
);

function beyond(limit: number, what: string): InputError {
  const expected = `at most ${limit.toLocaleString('en')} ${what} in a line or object of JSON`;
  return inputError('too-complex', `expected ${expected}, found one beyond that limit`, { limit });
}

/**
 * Refuses JSON that no real file holds, before `JSON.parse` can spend the heap on it. Gives its count of parts.
 * `onEntry` hears how many entries each of the outermost fields has so far.
 */
export function checkJsonLimits(
  source: string,
  longest: number = LONGEST_JSON,
  onEntry?: (field: string, count: number) => void,
): number {
  let [nameAt, field, entries] = [0, '', 1];
  let depth = 0;
  let parts = 0;
  let inString = false;
  for (let index = 0; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (index >= longest) throw beyond(longest, 'characters');
    if (code === QUOTE) {
      if (depth === 1 && inString) [field, entries] = [source.slice(nameAt, index), 1];
      nameAt = index + 1;
      inString = !inString;
    } else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE || code === CLOSE_LIST) depth--;
    else if (code === COMMA && depth === 2) onEntry?.(field, ++entries);
    else if (code === COLON) parts++;
    else if (code === OPEN || code === OPEN_LIST) {
      parts++;
      if (++depth <= DEEPEST_JSON) continue;
      const message = `expected JSON nested at most ${DEEPEST_JSON} deep, found nesting beyond that limit`;
      throw inputError('too-complex', message, { limit: DEEPEST_JSON });
    }
  }
  return parts;
}

export function parseJson(source: string): unknown {
  if (checkJsonLimits(source) > MOST_PARTS) throw beyond(MOST_PARTS, 'lists, objects and fields');
  try {
    return JSON.parse(source);
  } catch {
    throw mismatch('damaged', 'valid JSON', source.slice(0, 100));
  }
}
