import { type InputError, inputError, mismatch } from '../../engine/inputError.ts';

/** A whole record goes seven deep. */
const DEEPEST_JSON = 64;
/** Room for the longest seed with every character escaped. */
export const LONGEST_JSON = 8_000_000;
/** Lists, objects and fields, each of which takes far more of the heap than of the text. */
export const MOST_PARTS = 500_000;

const [LF, CR, QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'\n\r"\\,:[]{}'].map(
  (sign) => sign.charCodeAt(0),
);

interface Scan {
  /** How far it read: to the end of an object that begins the text, to a line end in a string, or all of it. */
  readonly length: number;
  /** Whether it stopped at the end of that object. */
  readonly isClosed: boolean;
  /** The lists, objects and fields that were passed. */
  readonly parts: number;
  /** The line ends that were passed. */
  readonly lines: number;
}

function beyond(limit: number, what: string): InputError {
  const expected = `at most ${limit.toLocaleString('en')} ${what} in a line or object of JSON`;
  return inputError('too-complex', `expected ${expected}, found one beyond that limit`, { limit });
}

/**
 * Measures JSON before `JSON.parse` can spend the heap on it, and refuses nesting that no real file has.
 * `onEntry` hears how many entries each of the outermost fields has so far.
 */
export function scanJson(source: string, onEntry?: (field: string, count: number) => void): Scan {
  let [nameAt, field, entries] = [0, '', 1];
  let depth = 0;
  // Counted apart from the depth, so that a list left open does not swallow the lines below it.
  let objects = 0;
  let parts = 0;
  let lines = 0;
  let inString = false;
  let index = 0;
  for (; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (code === QUOTE) {
      if (onEntry && depth === 1 && inString) [field, entries] = [source.slice(nameAt, index), 1];
      nameAt = index + 1;
      inString = !inString;
    } else if (code === LF || code === CR) {
      if (inString) break;
      if (endsLine(source, index)) lines++;
    } else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA && depth === 2) onEntry?.(field, ++entries);
    else if (code === COLON) parts++;
    else if (code === CLOSE || code === CLOSE_LIST) {
      depth--;
      if (code === CLOSE && --objects === 0 && source[0] === '{')
        return { length: index + 1, isClosed: true, parts, lines };
    } else if (code === OPEN || code === OPEN_LIST) {
      parts++;
      if (code === OPEN) objects++;
      if (++depth <= DEEPEST_JSON) continue;
      const message = `expected JSON nested at most ${DEEPEST_JSON} deep, found nesting beyond that limit`;
      throw inputError('too-complex', message, { limit: DEEPEST_JSON });
    }
  }
  return { length: index, isClosed: false, parts, lines };
}

export function endsLine(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === LF || (code === CR && text.charCodeAt(index + 1) !== LF);
}

export function checkJsonLength(length: number): void {
  if (length > LONGEST_JSON) throw beyond(LONGEST_JSON, 'characters');
}

export function parseJson(source: string): unknown {
  checkJsonLength(source.length);
  if (scanJson(source).parts > MOST_PARTS) throw beyond(MOST_PARTS, 'lists, objects and fields');
  try {
    return JSON.parse(source);
  } catch {
    throw mismatch('damaged', 'valid JSON', source.slice(0, 100));
  }
}
