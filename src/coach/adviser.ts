import type { Direction } from '../board/direction.ts';
import type { ReadonlyGrid } from '../board/grid.ts';
import type { Move, Position } from '../engine/events.ts';
import type { Session } from '../engine/session.ts';
import type { MoveAim } from './2048/corner/aim.ts';
import type { Home, Leaving } from './2048/corner/home.ts';
import type { Chances } from './2048/endgame/chances.ts';
import type { LineStep } from './2048/verdicts/likelyLine.ts';
import type { Level } from './approach.ts';
import type { NamedStep } from './fifteen/method.ts';
import type { Caveat, MoveReview } from './review.ts';

export interface Hint {
  readonly direction: Direction;
  /** Also `quick`: 2048 on 4×4 at that level, which plays less well. */
  readonly caveat: Caveat | 'quick' | null;
  /** Only for 2048: what the move does. */
  readonly aim?: MoveAim;
  /** Only by the corner method: the home that it plays for, and why this move leaves it. */
  readonly home?: Home;
  readonly leaving?: Leaving;
  /** The tiles that the aim speaks of, or the one that travels in the step. */
  readonly cells?: readonly Position[];
  /** Only for Fifteen by rows. */
  readonly step?: NamedStep;
  /** With a step: the tile that this move slides. */
  readonly tile?: number;
}

/** The coach's one opinion of a position. Each part is worked out when it is asked for, and changes no other. */
export interface Evaluation {
  /** The legal moves, the hint first. */
  directions(): Direction[];
  /** `null` when there is no move to make. */
  hint(): Hint | null;
  /** On a legal move, as the first of a game that starts here. */
  verdict(move: Move): MoveReview;
  /** Only for 2048: `null` unless the hint comes from an endgame that was worked out exactly. */
  chances?(): Chances | null;
}

/** The coach of one game, in terms that suit every game. */
export interface Adviser {
  /** The level, `standard` unless given, says how hard it searches. */
  evaluate(grid: ReadonlyGrid, level?: Level): Evaluation;
  /** Judges the moves up to the session's cursor, one at each step. The session is left as it is. */
  review(session: Session): Generator<MoveReview>;
  /**
   * For games whose verdicts depend on the whole game: the final ones, from those of `review`. It pauses as it
   * works. The moves before the index `from` are not the player's own.
   */
  revise?(
    session: Session,
    verdicts: readonly MoveReview[],
    from: number,
  ): Generator<void, readonly MoveReview[]>;
  /** For games without luck: the hints that solve a position, one after another. */
  solution?(grid: ReadonlyGrid): Hint[];
  /** For games with luck: a short line that starts with a legal move, and is typical of what follows it. */
  likelyLine?(grid: ReadonlyGrid, direction: Direction): LineStep[];
}
