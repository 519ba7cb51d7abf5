import type { Habit } from '../../coach/2048/habits/report.ts';
import type { Move } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import type { Marks } from '../activity.ts';
import type { Words } from '../coach/hintWords.ts';

/** Something that the coach says of a board. Words are functions, so that they follow a change of language. */
export interface Remark {
  words(): Words;
  readonly marks: Marks;
  /** The game with the moves that show what it means, there to be redone. */
  readonly line?: () => Session;
}

/** What the coach makes of a position before the player moves. */
export interface Outlook {
  /** What to aim for, in a game where the coach says so. */
  readonly goal?: Remark;
  /** Whether a weaker judge stands in. */
  readonly isRough?: boolean;
  /** Why a legal move is held; `null` for one that plays at once. */
  objection(move: Move): Remark | null;
  /** The habits that a sound move keeps and another would have broken. */
  habitsKept?(move: Move): Habit[];
}
