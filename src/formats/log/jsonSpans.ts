import { inputError } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import { at, placed } from '../checks/fault.ts';
import { checkJsonLength, endsLine, LONGEST_JSON, scanJson } from '../checks/json.ts';
import { checkTurnCount } from '../checks/limits.ts';

/** The text of one JSON object, and the line on which it starts. */
export interface JsonSpan {
  readonly line: number;
  readonly source: string;
}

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
      const { source, lines } = at({ line }, () => firstObjectOf(text.slice(index)));
      yield { line, source };
      index += source.length - 1;
      line += lines;
      isFirst = false;
    } else if (sign === '[' && isFirst && list === 'none') list = 'open';
    else if (sign === ']' && list === 'open') list = 'closed';
    else if (sign !== ' ' && sign !== ',' && sign.trim() !== '') {
      throw placed(
        { line },
        inputError('damaged', `expected a JSON object, found ${excerpt(text.slice(index))}`),
      );
    }
  }
  if (list === 'open') {
    throw placed({ line }, inputError('damaged', 'expected "]" to close the list, found the file cut short'));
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
      const { source } = firstObjectOf(record.slice(index));
      checkTurnCount(turns.push(source));
      index += source.length - 1;
    } else if (sign !== ',' && sign.trim() !== '') break;
  }
  return { turns: [], rest: record };
}

function firstObjectOf(text: string): { source: string; lines: number } {
  const head = text.slice(0, LONGEST_JSON + 1);
  const first = scanJson(head);
  // Only a whole record may be longer, since its turns are parsed one by one.
  const isLongRecord = first.length > LONGEST_JSON && TURNS.test(head);
  if (!isLongRecord) checkJsonLength(first.length);
  const { length, isClosed, lines } = isLongRecord ? scanJson(text) : first;
  if (isClosed) return { source: text.slice(0, length), lines };
  throw inputError('damaged', `expected a whole JSON object, found one cut short: ${excerpt(text)}`);
}

function excerpt(text: string): string {
  return quote(text.slice(0, 100).split(/[\r\n]/)[0]);
}
