import type { Direction } from '../board/direction.ts';
import type { SpawnEvent } from '../engine/events.ts';
import { inputError, mismatch } from '../engine/inputError.ts';
import { Session } from '../engine/session.ts';
import { rules2048 } from '../games/2048/rules.ts';
import { at, readAs } from './fault.ts';
import { playTurn } from './playTurn.ts';
import { checkTurnCount } from './turnLimit.ts';

const PREFIX = /(?<!\d)(\d{1,3})x(\d{1,3})-(\d{1,3})_/i;
const ACCENTED = String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 0xc0 + index));
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${ACCENTED}¤¾`;
const RECORD_LENGTH = 3;
const OPENING_RECORDS = 2;
const COMMANDS: readonly Direction[] = ['up', 'down', 'left', 'right'];
const TIME_STEPS = [1, 3, 12, 48, 192, 768, 3072, 12288];
const TIME_STARTS = [0, 256, 1024, 4096, 16384, 65536, 266734, 1053166];

interface VerseRecord {
  readonly command: Direction;
  readonly spawn: SpawnEvent;
  /** Since the record before. */
  readonly delay: number | null;
}

/** The game in a replay from 2048verse, or `null` if the text holds none. */
export function readVerse(text: string): Session | null {
  const prefix = PREFIX.exec(text);
  if (!prefix) return null;
  return readAs(
    'verse',
    () => {
      const [whole, width, height, variant] = prefix;
      if (Number(width) !== Number(height)) {
        throw inputError(
          'not-square',
          `expected a square board, found ${width}x${height}, which is not square`,
        );
      }
      if (variant !== '1')
        throw inputError('unsupported-variant', `expected version 1, found version ${variant}`);
      // Mail wraps long lines, and some systems save an accent apart from its letter.
      const records = text
        .slice(prefix.index + whole.length)
        .replace(/\s+/g, '')
        .normalize('NFC');
      return play(new Session(rules2048, { size: Number(width) }), records);
    },
    '2048verse replay',
  );
}

function play(session: Session, records: string): Session {
  const count = Math.max(OPENING_RECORDS, Math.ceil(records.length / RECORD_LENGTH));
  checkTurnCount(count - OPENING_RECORDS + 1);
  const events = [0, 1].map((index) => at({ record: index + 1 }, () => recordAt(records, index).spawn));
  readAs('verse', () => playTurn(session, { command: 'start', events }), 'records 1 and 2');
  let ms = 0;
  for (let index = OPENING_RECORDS; index < count; index++) {
    at({ record: index + 1 }, () => {
      const { command, spawn, delay } = recordAt(records, index);
      ms += delay ?? 0;
      playTurn(session, { command, events: [spawn], ms: delay === null ? undefined : ms });
    });
  }
  return session;
}

function recordAt(records: string, index: number): VerseRecord {
  const signs = records.slice(index * RECORD_LENGTH, (index + 1) * RECORD_LENGTH);
  let bits = 0;
  for (const sign of signs) {
    if (!DIGITS.includes(sign)) throw mismatch('damaged', "one of the replay's 128 characters", sign);
    bits = bits * DIGITS.length + DIGITS.indexOf(sign);
  }
  if (signs.length < RECORD_LENGTH)
    throw inputError('damaged', 'expected three characters, found it cut short');
  const [step, multiple] = [(bits >> 10) & 7, bits >> 13];
  const hasTime = step < 7 || multiple < 255;
  return {
    command: COMMANDS[bits & 3] as Direction,
    spawn: {
      type: 'spawn',
      at: [((bits >> 7) & 7) + 1, ((bits >> 4) & 7) + 1],
      value: 2 << ((bits >> 2) & 3),
    },
    delay: hasTime ? (TIME_STARTS[step] as number) + (TIME_STEPS[step] as number) * multiple : null,
  };
}
