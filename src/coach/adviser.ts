import type { Direction } from '../board/direction.ts';
import type { ReadonlyGrid } from '../board/grid.ts';
import type { Move } from '../engine/events.ts';
import type { Session } from '../engine/session.ts';
import type { Reason } from './2048/verdicts/reason.ts';
import type { Aim } from './fifteen/method.ts';
import type { Level } from './levels.ts';
import type { Caveat, MoveReview } from './review.ts';

export interface Hint {
  readonly direction: Direction;
  /** Also `quick`: 2048 on 4×4 at that level, which plays less well. */
  readonly caveat: Caveat | 'quick' | null;
  /** Only for 2048: a fact that favours the hint, as `better`, over a move that is really worse, as `played`. */
  readonly reason?: { readonly against: Direction; readonly fact: Reason } | null;
  /** Only for Fifteen by rows. */
  readonly aim?: Aim;
}

/** The coach of one game, in terms that suit every game. */
export interface Adviser {
  /** `null` when there is no move to make. */
  hint(grid: ReadonlyGrid, level: Level): Hint | null;
  /** The verdict on one legal move, as the first of a game that starts from `grid`. */
  judge(grid: ReadonlyGrid, move: Move): MoveReview;
  /** Judges the moves up to the session's cursor, one at each step. The session is left as it is. */
  review(session: Session): Generator<MoveReview>;
}
