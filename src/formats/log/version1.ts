import { DIRECTIONS, isDirection } from '../../board/direction.ts';
import type { GameEvent, Position } from '../../engine/events.ts';
import { checkedHeader, type Header } from '../../engine/header.ts';
import { mismatch } from '../../engine/inputError.ts';
import { LOG_FORMAT, LOG_VERSION, type RecordHeader, type RecordTurn } from '../../engine/record.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { checkVersion } from '../checks/limits.ts';
import { fieldsOf, listOf, wordOf } from './fields.ts';

const HEADER_FIELDS: readonly (keyof Header)[] = ['size', 'seed', 'target', 'board', 'startedAt', 'assisted'];

/** The known fields of a header, each checked. */
export function headerFrom(value: unknown): RecordHeader {
  const field = fieldsOf(value, 'a header');
  if (wordOf(field('format')) !== LOG_FORMAT) {
    throw mismatch('not-a-game', `a header with "format":"${LOG_FORMAT}"`, field('format') ?? value);
  }
  checkVersion(field('version'), LOG_VERSION);
  const game = field('game');
  const rules = rulesOf(typeof game === 'number' ? String(game) : wordOf(game));
  const unchecked = Object.fromEntries(HEADER_FIELDS.map((name) => [name, field(name)]));
  return {
    format: LOG_FORMAT,
    version: LOG_VERSION,
    ...checkedHeader(rules, unchecked as unknown as Header),
  };
}

/** The known fields of a turn, each of the right type. Whether the rules allow it is not asked here. */
export function turnFrom(value: unknown): RecordTurn {
  const field = fieldsOf(value, 'a turn');
  const command = wordOf(field('command'));
  if (command !== 'start' && !isDirection(command)) {
    throw mismatch('illegal-move', `a command (start, ${DIRECTIONS.join(', ')})`, command ?? value);
  }
  const [count, events, ms] = [field('count'), field('events'), field('ms')];
  if (count !== undefined && !(isWhole(count) && count >= 1))
    throw mismatch('damaged', 'a "count" from 1', count);
  if (ms !== undefined && !(typeof ms === 'number' && ms >= 0 && ms < Infinity)) {
    throw mismatch('damaged', '"ms" to be a number from 0', ms);
  }
  return {
    command,
    ...(count !== undefined && { count }),
    ...(events !== undefined && { events: listOf(events, 'events').map(eventFrom) }),
    ...(ms !== undefined && { ms }),
  };
}

function eventFrom(event: unknown): GameEvent {
  const field = fieldsOf(event, 'an event');
  const type = wordOf(field('type'));
  if (type !== 'spawn' && type !== 'move' && type !== 'merge') {
    throw mismatch('damaged', 'an event of type spawn, move or merge', type);
  }
  const value = field('value');
  if (!isWhole(value)) throw mismatch('damaged', `a whole number as the ${type}'s "value"`, value);
  if (type === 'spawn') return { type, at: positionFrom(field('at'), 'at'), value };
  const [from, to] = [field('from'), positionFrom(field('to'), 'to')];
  if (type === 'move') return { type, from: positionFrom(from, 'from'), to, value };
  if (!isPair(from)) throw mismatch('damaged', 'two positions in a merge\'s "from"', from);
  return { type, from: [positionFrom(from[0], 'from'), positionFrom(from[1], 'from')], to, value };
}

function positionFrom(value: unknown, name: string): Position {
  if (isPair(value) && isWhole(value[0]) && isWhole(value[1])) return [value[0], value[1]];
  throw mismatch('damaged', `[row, column] in "${name}"`, value);
}

function isPair(value: unknown): value is [unknown, unknown] {
  return Array.isArray(value) && value.length === 2;
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}
