import { isSpawn } from '../engine/events.ts';
import { withoutBadDate } from '../engine/header.ts';
import { type InputError, inputError, isInputError, mismatch } from '../engine/inputError.ts';
import { unpack } from '../engine/line.ts';
import { Session } from '../engine/session.ts';
import { placed } from '../formats/checks/fault.ts';
import { rulesOf } from '../games/catalogue.ts';
import type { Setup } from './rows.ts';

/** Opens a game whose setup is not trusted. Throws a `RangeError` that names what is wrong with it. */
export function openChecked({ header, opening }: Setup): Session {
  const session = new Session(rulesOf(header.game), withoutBadDate(header));
  if (!opening) {
    if (!header.board) throw inputError('damaged', 'expected a start or a board, found neither');
    session.resume();
    return session;
  }
  const given = { opening: () => opening.events.filter(isSpawn) };
  session.start(opening.ms, header.seed === undefined ? given : undefined);
  return session;
}

/** Plays packed moves through the rules as far as they are right. Returns the fault that stopped it, if any. */
export function playChecked(
  session: Session,
  moves: readonly unknown[],
  times: readonly unknown[],
): InputError | null {
  for (const [index, bits] of moves.entries()) {
    const before = session.cursor;
    try {
      playOne(session, bits, times[index]);
    } catch (error) {
      if (!isInputError(error)) throw error;
      session.seek(before);
      session.line.truncate(before);
      return placed({ move: before + 1 }, error);
    }
  }
  return null;
}

function playOne(session: Session, bits: unknown, time: unknown): void {
  if (typeof bits !== 'number') throw mismatch('damaged', 'a packed move', bits);
  const move = unpack(bits, typeof time === 'number' && time >= 0 && time < Infinity ? time : null);
  const given = { opening: () => [], refill: () => (session.rules.refill ? move.spawn : null) };
  const turn = session.play(move, move.ms, session.header.seed === undefined ? given : undefined);
  if (!turn) throw mismatch('illegal-move', 'a move that changes the board', move.direction);
  if (session.line.segments.at(-1)?.moves.at(-1) !== bits || (session.rules.refill && !move.spawn)) {
    throw inputError('wrong-spawn', 'expected the tile that this game deals, found another');
  }
}
