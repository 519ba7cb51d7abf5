import { inputError } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import { at } from '../checks/fault.ts';
import { checkJsonLimits, LONGEST_JSON } from '../checks/jsonLimits.ts';
import { checkTurnCount } from '../checks/limits.ts';

/** The text of one JSON object, and the line on which it starts. */
export interface JsonSpan {
  readonly line: number;
  readonly source: string;
}

const [LF, CR, QUOTE, BACKSLASH, OPEN, CLOSE] = [...'\n\r"\\{}'].map((sign) => sign.charCodeAt(0));
const TURNS = /"turns"\s*:\s*\[/i;

/**
 * Finds the objects of a log without parsing them. They may each fill a line, be pretty-printed over
 * several, or be the items of one JSON list.
 */
export function* jsonSpans(text: string): Generator<JsonSpan> {
  let line = 1;
  let list: 'none' | 'open' | 'closed' = 'none';
  let isFirst = true;
  for (let index = 0; index < text.length; index++) {
    const sign = text[index] as string;
    if (endsLine(text, index)) line++;
    else if (sign === '{' && list !== 'closed') {
      const { end, lines } = objectAt(text, index, line);
      yield { line, source: text.slice(index, end + 1) };
      index = end;
      line += lines;
      isFirst = false;
    } else if (sign === '[' && isFirst && list === 'none') list = 'open';
    else if (sign === ']' && list === 'open') list = 'closed';
    else if (sign !== ' ' && sign !== ',' && sign.trim() !== '') {
      throw inputError('damaged', `line ${line}: expected a JSON object, found ${excerpt(text, index)}`, {
        line,
      });
    }
  }
  if (list === 'open') {
    throw inputError('damaged', `line ${line}: expected "]" to close the list, found the file cut short`, {
      line,
    });
  }
}

/** The text of each turn in a whole record, and that of the record without them. Any other text is left whole. */
export function turnsIn(record: string): { turns: string[]; rest: string } {
  const key = TURNS.exec(record);
  const start = key ? key.index + key[0].length : record.length;
  const turns: string[] = [];
  for (let index = start; index < record.length; index++) {
    const sign = record[index] as string;
    if (sign === ']') {
      // No more is copied than it takes to refuse a rest that is too long.
      const ends = [record.slice(0, start), record.slice(index)];
      return { turns, rest: ends.map((end) => end.slice(0, LONGEST_JSON + 1)).join('') };
    }
    if (sign === '{') {
      const { end } = objectAt(record, index, 1);
      checkTurnCount(turns.push(record.slice(index, end + 1)));
      index = end;
    } else if (sign !== ',' && sign.trim() !== '') break;
  }
  return { turns: [], rest: record };
}

function endsLine(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === LF || (code === CR && text.charCodeAt(index + 1) !== LF);
}

function objectAt(text: string, start: number, line: number): { end: number; lines: number } {
  let depth = 0;
  let lines = 0;
  let inString = false;
  let longest = LONGEST_JSON;
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Only a whole record may be longer, since its turns are parsed one by one.
    if (index - start > longest) {
      const source = text.slice(start, index);
      if (!TURNS.test(source)) at({ line }, () => checkJsonLimits(source));
      longest = Infinity;
    }
    if (endsLine(text, index)) {
      if (inString) break;
      lines++;
    } else if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN) depth++;
    else if (code === CLOSE && --depth === 0) return { end: index, lines };
  }
  throw inputError(
    'damaged',
    `line ${line}: expected a whole JSON object, found one cut short: ${excerpt(text, start)}`,
    { line },
  );
}

function excerpt(text: string, start: number): string {
  return quote(text.slice(start, start + 100).split(/[\r\n]/)[0]);
}
