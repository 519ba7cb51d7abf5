import type { Direction } from '../../../board/direction.ts';
import { range } from '../../../board/range.ts';
import { isInputError, mismatch } from '../../../engine/inputError.ts';
import { hasBoard } from '../../board/lines.ts';
import { sideOf } from '../../board/position.ts';
import { extended } from '../../checks/fault.ts';
import type { Reader } from '../../reader.ts';
import { tathamId } from '../fifteen/tathamId.ts';
import { link } from '../link.ts';
import { verse } from './verse.ts';
import { playRecords, replayText, type VerseRecord } from './verseRecords.ts';

const REPLAY = /^replay[_:](?:(\d)x(\d))?(.*)/im;
const DIGITS = `${String.fromCharCode(...range(32, 126))}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`;
const COMMANDS: readonly Direction[] = ['up', 'right', 'down', 'left'];
/** A record has two bits for a row. */
const LARGEST = 4;

/** The older replay from 2048verse, with one character a record and no times. */
export const oldVerse: Reader = {
  format: 'verse',
  title: '2048verse replay',
  claims(text) {
    const replay = REPLAY.exec(text);
    if (!replay) return false;
    // Moves to the left are accents, so only a very short game can be mistaken for a title or a label.
    if (replay[0].split(/[£-ƒ\ufffd]/, 5).length === 5) return true;
    const isLast = !/\S/.test(text.slice(replay.index + replay[0].length));
    return isLast && !hasBoard(text) && ![link, verse, tathamId].some((reader) => reader.claims(text));
  },
  read(decoded, bytes) {
    const text = replayText(decoded, bytes);
    const replay = REPLAY.exec(text);
    if (!replay) throw mismatch('damaged', '"replay" at the start of a line', text.slice(0, 100));
    const { 0: whole, 1: rows = LARGEST, 2: columns = LARGEST, 3: first, index } = replay;
    const size = sideOf(rows, columns);
    if (size > LARGEST) throw mismatch('unsupported-variant', `a size of at most ${LARGEST}`, size);
    // A space is a record too, even first or last, so only line ends and blank lines go.
    const wrapped = text.slice(index + whole.length).split(/[\r\n]+/);
    const records = first + wrapped.filter((line) => line.trim()).join('');
    try {
      return playRecords(size, records.length, (place) => recordOf(records[place]));
    } catch (error) {
      const isAtEnd =
        isInputError(error) && Number(error.facts.record) > records.trimEnd().length && records.endsWith(' ');
      throw isAtEnd ? extended(error, {}, 'a space at the end counts as a record') : error;
    }
  },
};

function recordOf(sign: string | undefined): VerseRecord {
  const bits = sign ? DIGITS.indexOf(sign) : -1;
  if (bits < 0) throw mismatch('damaged', "one of the replay's 128 characters", sign);
  return {
    command: COMMANDS[bits >> 5] as Direction,
    spawn: { type: 'spawn', at: [(bits & 3) + 1, ((bits >> 2) & 3) + 1], value: bits & 16 ? 4 : 2 },
    delay: null,
  };
}
