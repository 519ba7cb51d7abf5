// What the two forms of a 2048verse replay share.
import type { Direction } from '../../../board/direction.ts';
import type { SpawnEvent } from '../../../engine/events.ts';
import { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import { at, readAs } from '../../checks/fault.ts';
import { checkTurnCount } from '../../checks/limits.ts';
import { playTurn } from '../../checks/playTurn.ts';
import { withoutCodeFence } from '../../codeFence.ts';

const OPENING_RECORDS = 2;

export interface VerseRecord {
  readonly command: Direction;
  readonly spawn: SpawnEvent;
  /** Since the record before. */
  readonly delay: number | null;
}

/** A replay's alphabet fits one byte a character, and it is saved so as well as in Unicode. */
export function replayText(text: string, bytes?: Uint8Array): string {
  // Some systems save an accent apart from its letter.
  if (!bytes || !text.includes('\ufffd')) return text.normalize('NFC');
  // Some releases of Node read Windows-1252 as Latin-1, which has no ƒ.
  return withoutCodeFence(new TextDecoder('windows-1252').decode(bytes).replaceAll('\x83', 'ƒ'));
}

/** The first two records are the opening tiles. Each of the others moves and then spawns. */
export function playRecords(size: number, count: number, recordAt: (index: number) => VerseRecord): Session {
  const session = new Session(rules2048, { size });
  checkTurnCount(count - OPENING_RECORDS + 1);
  const events = [0, 1].map((index) => at({ record: index + 1 }, () => recordAt(index).spawn));
  readAs('verse', () => playTurn(session, { command: 'start', events }), 'records 1 and 2');
  let ms = 0;
  for (let index = OPENING_RECORDS; index < count; index++) {
    at({ record: index + 1 }, () => {
      const { command, spawn, delay } = recordAt(index);
      ms += delay ?? 0;
      playTurn(session, { command, events: [spawn], ms: delay === null ? undefined : ms });
    });
  }
  return session;
}
