import { type GameEvent, isSpawn, type Turn } from './events.ts';
import type { Header } from './header.ts';
import type { Session } from './session.ts';

export const LOG_FORMAT = 'tileslide';
export const LOG_VERSION = 1;

export interface RecordHeader extends Header {
  readonly format: typeof LOG_FORMAT;
  readonly version: typeof LOG_VERSION;
}

/** A turn as a log holds it. The short form leaves out the slides, and `events` when none is left. */
export interface RecordTurn extends Omit<Turn, 'events'> {
  readonly events?: readonly GameEvent[];
}

/** A game as plain data, shaped like the lines of its log. */
export interface GameRecord {
  header: RecordHeader;
  turns: RecordTurn[];
}

export function recordHeaderOf(session: Session): RecordHeader {
  return { format: LOG_FORMAT, version: LOG_VERSION, ...structuredClone(session.header) };
}

export function shorten(turn: Turn): RecordTurn {
  if (turn.command === 'start') return turn;
  const { events, ...rest } = turn;
  const spawns = events.filter(isSpawn);
  return spawns.length > 0 ? { ...turn, events: spawns } : rest;
}

export function recordOf(session: Session, short: boolean): GameRecord {
  return {
    header: recordHeaderOf(session),
    turns: Array.from(session.turns(), (turn) => (short ? shorten(turn) : turn)),
  };
}
