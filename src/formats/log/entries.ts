import { inputError, mismatch, type Place } from '../../engine/inputError.ts';
import { at, placed } from '../fault.ts';
import { checkJsonLimits } from '../jsonLimits.ts';
import { checkLength } from '../text.ts';
import { checkTurnCount } from '../turnLimit.ts';
import { type JsonSpan, jsonSpans } from './jsonSpans.ts';
import { fieldsOf } from './shape.ts';

/** A header or a turn, not yet checked, with the place that its faults should name. */
export interface Entry {
  readonly place: Place;
  readonly value: unknown;
}

/** The header and then the turns of a log, parsed one at a time so that a long log is never held twice. */
export function* entriesOf(text: string): Generator<Entry> {
  checkLength(text.length);
  const count = countSpans(text);
  if (count === 0) throw inputError('empty', 'line 1: expected a header, found an empty file', { line: 1 });
  for (const span of jsonSpans(text)) {
    const entry = parsed(span);
    if (count === 1) yield* unwrapped(entry);
    else yield entry;
  }
}

function countSpans(text: string): number {
  let count = 0;
  for (const { line } of jsonSpans(text)) at({ line }, () => checkTurnCount(count++));
  return count;
}

function parsed({ line, source }: JsonSpan): Entry {
  const place = { line };
  at(place, () => checkJsonLimits(source));
  try {
    return { place, value: JSON.parse(source) };
  } catch {
    throw placed(place, mismatch('damaged', 'valid JSON', source.slice(0, 100)));
  }
}

/** A record that was saved whole, as `{ header, turns }`, reads like its log. */
function* unwrapped(entry: Entry): Generator<Entry> {
  const field = fieldsOf(entry.value, 'a header');
  const [header, turns] = [field('header'), field('turns')];
  if (header === undefined || !Array.isArray(turns)) {
    yield entry;
    return;
  }
  at(entry.place, () => checkTurnCount(turns.length));
  yield { place: entry.place, value: header };
  for (const [index, value] of turns.entries()) yield { place: { ...entry.place, turn: index + 1 }, value };
}
