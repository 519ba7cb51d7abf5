// What the player chose where that is not the move made, as a letter a move (docs/storage.md).
import { DIRECTIONS, type Direction } from '../../board/direction.ts';

/** The coach gave the move away, or held the swipe that came first. */
export type Choice = 'hint' | Direction;

/** Habits are counted until 2048, which takes fewer moves than this. */
const MOST_NOTED = 2048;
const OWN = '.';

/** The first note on a position stands. */
export function withChoice(choices: string, cursor: number, choice: Choice): string {
  if (cursor >= MOST_NOTED || (choices[cursor] ?? OWN) !== OWN) return choices;
  return choices.slice(0, cursor).padEnd(cursor, OWN) + choice[0] + choices.slice(cursor + 1);
}

/** By the cursor; `null` where the player made no choice of their own. */
export function choicesOf(choices = ''): Map<number, Direction | null> {
  const chosen = (letter: string): Direction | null => DIRECTIONS.find((each) => each[0] === letter) ?? null;
  return new Map(
    [...choices].flatMap((letter, cursor) => (letter === OWN ? [] : [[cursor, chosen(letter)] as const])),
  );
}
