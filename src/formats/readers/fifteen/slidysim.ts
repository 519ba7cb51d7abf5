// slidysim's notation for Fifteen: a letter for the tiles' direction, and a count if several slide.
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import type { Move } from '../../../engine/events.ts';
import { mismatch, type Place } from '../../../engine/inputError.ts';
import { placed } from '../../checks/fault.ts';
import { checkTurnCount } from '../../checks/limits.ts';

const MOVE = /([udlr])(\d*)|[^\s,;"]/gi;

export interface WrittenMove extends Move {
  /** Absent where the moves do not stand in the lines of a text. */
  readonly line?: number;
}

/** Single steps in slidysim's letters, with each run as a letter and its length. */
export function formatSlidysim(moves: readonly Direction[]): string {
  const letters = moves.map((direction) => direction.charAt(0).toUpperCase()).join('');
  return letters.replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
}

/** Adds the moves of one line to those before it. */
export function parseSlidysim(text: string, line?: number, moves: WrittenMove[] = []): WrittenMove[] {
  for (const [token, letter, digits] of text.matchAll(MOVE)) {
    const direction = DIRECTIONS.find((each) => each[0] === letter?.toLowerCase());
    const count = Number(digits || 1);
    if (!direction || count < 1) {
      throw placed(
        placeOf(line, moves.length),
        mismatch('illegal-move', 'U, D, L or R, with any count from 1', token),
      );
    }
    checkTurnCount(moves.push({ direction, count, line }));
  }
  return moves;
}

export function placeOf(line: number | undefined, index: number): Place {
  return { ...(line && { line }), move: index + 1 };
}
