import { inputError, type Place } from '../../engine/inputError.ts';
import { at } from '../checks/fault.ts';
import { MOST_PARTS, parseJson } from '../checks/json.ts';
import { checkLength, checkTurnCount } from '../checks/limits.ts';
import { fieldsOf } from './fields.ts';
import { type JsonSpan, jsonSpans, turnsIn } from './jsonSpans.ts';

/** A header or a turn, not yet checked, with the place that its faults should name. */
export interface Entry {
  readonly place: Place;
  readonly value: unknown;
}

/** The header and then the turns of a log, parsed one at a time so that a long log is never held twice. */
export function* entriesOf(text: string): Generator<Entry> {
  checkLength(text.length);
  let count = 0;
  let last: JsonSpan | undefined;
  for (last of jsonSpans(text)) at({ line: last.line }, () => checkTurnCount(count++));
  if (!last) throw inputError('empty', 'line 1: expected a header, found an empty file', { line: 1 });
  if (count === 1) yield* last.source.length > MOST_PARTS ? unwrappedByParts(last) : unwrapped(last);
  else for (const { line, source } of jsonSpans(text)) yield parsed({ line }, source);
}

function parsed(place: Place, source: string): Entry {
  return { place, value: at(place, () => parseJson(source)) };
}

/** A record that was saved whole, as `{ header, turns }`, reads like its log. */
function* unwrapped({ line, source }: JsonSpan): Generator<Entry> {
  const entry = parsed({ line }, source);
  const field = fieldsOf(entry.value, 'a header');
  const [header, turns] = [field('header'), field('turns')];
  if (header === undefined || !Array.isArray(turns)) {
    yield entry;
    return;
  }
  at({ line }, () => checkTurnCount(turns.length));
  yield { place: { line }, value: header };
  for (const [index, value] of turns.entries()) yield { place: { line, turn: index + 1 }, value };
}

/** The same for a record that may be too big to parse at once. */
function* unwrappedByParts({ line, source }: JsonSpan): Generator<Entry> {
  const { turns, rest } = at({ line }, () => turnsIn(source));
  yield* unwrapped({ line, source: rest });
  for (const [index, turn] of turns.entries()) yield parsed({ line, turn: index + 1 }, turn);
}
