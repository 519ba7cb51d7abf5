import type { Direction } from '../../../board/direction.ts';
import { inputError, mismatch } from '../../../engine/inputError.ts';
import { sideOf } from '../../board/position.ts';
import type { Reader } from '../../reader.ts';
import { playRecords, replayText, type VerseRecord } from './verseRecords.ts';

const PREFIX = /(?<!\d)(\d{1,3})x(\d{1,3})-(\d{1,3})_/i;
const ACCENTED = String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 0xc0 + index));
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${ACCENTED}¤¾`;
const RECORD_LENGTH = 3;
const COMMANDS: readonly Direction[] = ['up', 'down', 'left', 'right'];
const TIME_STEPS = [1, 3, 12, 48, 192, 768, 3072, 12288];
const TIME_STARTS = [0, 256, 1024, 4096, 16384, 65536, 266734, 1053166];

/** A replay from 2048verse, with three characters a record. */
export const verse: Reader = {
  format: 'verse',
  title: '2048verse replay',
  claims: (text) => PREFIX.test(text),
  read(decoded, bytes) {
    const text = replayText(decoded, bytes);
    const { 0: whole, 1: width, 2: height, 3: variant, index } = PREFIX.exec(text) as RegExpExecArray;
    const size = sideOf(width, height);
    if (variant !== '1') {
      throw inputError('unsupported-variant', `expected version 1, found version ${variant}`, {
        found: variant,
      });
    }
    // Mail wraps long lines.
    const records = text.slice(index + whole.length).replace(/\s+/g, '');
    return playRecords(size, Math.ceil(records.length / RECORD_LENGTH), (place) => recordAt(records, place));
  },
};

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
