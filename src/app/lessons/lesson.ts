import type { Home } from '../../coach/2048/corner/home.ts';
import type { Session } from '../../engine/session.ts';
import type { MessageId } from '../../text/messages.ts';
import type { Marks } from '../activity.ts';
import type { Words } from '../coach/hintWords.ts';
import type { Setup } from '../sandbox.ts';

/** Words for a position, and what they point at. */
export interface Guidance {
  readonly words: Words;
  readonly marks?: Marks;
}

/** One small task. Each function is given the level's own game, from its setup to the position shown. */
export interface Level {
  readonly setup: Setup;
  /** Whether a wrong move is taken back alone. Otherwise the level starts again. */
  readonly keepsGoodMoves?: boolean;
  /** What to do, in at most two sentences. It does not give the move away. */
  ask(game: Session): Guidance;
  /** After each move: how the try has ended, or `null` while it goes on. */
  judge(game: Session): (Guidance & { readonly isRight: boolean }) | null;
  /** A move that leads on to the goal, as `marks.better`; `null` if none can any more. */
  answer(game: Session): Guidance | null;
}

export interface Lesson {
  /** Stored, so it never changes. A habit's lesson has the habit's name. */
  readonly id: string;
  readonly title: MessageId;
  /** One sentence on why it is worth learning. */
  readonly about: MessageId;
  /** The path offers it to a player who has reached this tile alone. */
  readonly opensAt?: number;
  /** It is played out before the first level. */
  readonly example?: Level;
  /** Three to five, the easiest first. 2048's turn to the player's home. */
  levels(home: Home): readonly Level[];
}
