import { isSpawn } from '../../engine/events.ts';
import { inputError, mismatch, type Place } from '../../engine/inputError.ts';
import {
  type GameRecord,
  type RecordHeader,
  type RecordTurn,
  recordHeaderOf,
  shorten,
} from '../../engine/record.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { at, placed } from '../checks/fault.ts';
import { checkTurnCount } from '../checks/limits.ts';
import { playTurn } from '../checks/playTurn.ts';
import { visibleJson } from '../visibleJson.ts';
import { type Entry, entriesOf } from './entries.ts';
import { headerFrom, turnFrom } from './version1.ts';

/** A full turn on 8×8 stays under 4 kB and a short one under 110 bytes, so both forms keep the size limit. */
const MOST_MOVES_IN_FULL = 10_000;

/** Where each line of a parsed record stood in its file. Kept aside, so that records stay plain data. */
const placesInFile = new WeakMap<GameRecord, readonly Place[]>();

/** The record as JSON Lines: the header, then one turn a line. */
export function formatLog({ header, turns }: GameRecord): string {
  const bare = turns.findIndex(({ command, events }) => command !== 'start' && !events?.some(isSpawn));
  if (bare >= 0 && rulesOf(header.game).refill)
    throw placed({ turn: bare + 1 }, inputError('wrong-spawn', 'expected one spawn, found none'));
  return lineOf(header) + turns.map(lineOf).join('');
}

/** Reads a log and checks its form. `replay` checks it against the rules. */
export function parseLog(text: string): GameRecord {
  if (typeof text !== 'string') throw mismatch('bad-argument', 'the text of a log', text);
  const entries = entriesOf(text);
  const first = entries.next().value as Entry;
  const header = at(first.place, () => headerFrom(first.value));
  const record: GameRecord = { header, turns: [] };
  const places = [first.place];
  for (const { place, value } of entries) {
    record.turns.push(at(place, () => turnFrom(value)));
    places.push(place);
  }
  placesInFile.set(record, places);
  return record;
}

/** The log of a game up to its cursor: in full, or in the short form if it is long. */
export function exportLog(session: Session): string {
  const isLong = session.cursor > MOST_MOVES_IN_FULL;
  const lines = Array.from(session.turns(), (turn) => lineOf(isLong ? shorten(turn) : turn));
  return lineOf(recordHeaderOf(session)) + lines.join('');
}

/** The game in a log, checked turn by turn. */
export function readLog(text: string): Session {
  return playEntries(entriesOf(text));
}

/** The game in a record, checked turn by turn. */
export function readRecord(record: GameRecord): Session {
  if (!Array.isArray(record?.turns))
    throw mismatch('bad-argument', 'a record with a header and turns', record);
  checkTurnCount(record.turns.length);
  return playEntries(entriesOfRecord(record));
}

function lineOf(entry: RecordHeader | RecordTurn): string {
  return `${visibleJson(entry)}\n`;
}

function* entriesOfRecord(record: GameRecord): Generator<Entry> {
  const places = placesInFile.get(record) ?? [];
  for (const [index, value] of [record.header, ...record.turns].entries()) {
    yield { place: places[index] ?? { line: index + 1 }, value };
  }
}

function playEntries(entries: Generator<Entry>): Session {
  const first = entries.next().value as Entry;
  const header = at(first.place, () => headerFrom(first.value));
  const session = new Session(rulesOf(header.game), header);
  for (const { place, value } of entries) at(place, () => playTurn(session, turnFrom(value)));
  if (header.board && session.status === 'idle') session.resume();
  return session;
}
