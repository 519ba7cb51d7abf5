import type { Direction } from '../board/direction.ts';
import type { Decision, Peaks } from './savedGame.ts';

/** What the coach made of a finished game. */
export interface Findings {
  /** From 1 to 100. */
  readonly accuracy?: number;
  /** The coach's tally of a game played alone. */
  readonly habits?: { readonly home: Readonly<Record<'side' | 'end', Direction>>; readonly counts: object };
}

/** One attempt at a deal. It outlives its game, and all copies of that game share it (docs/storage.md). */
export interface Result {
  readonly id: string;
  readonly game: string;
  readonly size: number;
  /** When it was first recorded, in milliseconds since 1970. */
  readonly at: number;
  readonly retry?: boolean;
  readonly daily?: string;
  readonly inStreak?: boolean;
  /** Whether it has had help, before it was decided or after. */
  readonly assisted?: boolean;
  readonly peaks: Peaks;
  readonly decided?: Decision;
  /** When it was left for another game, undecided and without help. */
  readonly givenUp?: number;
  readonly findings?: Findings;
}
