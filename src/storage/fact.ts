import type { Direction } from '../board/direction.ts';

/** What a position was worth. */
export interface Mark {
  readonly score: number;
  readonly ms?: number;
  /** The highest tile, in games where tiles grow. */
  readonly tile?: number;
}

/** Where one line of an attempt stood at one moment. It is written once and never changed (docs/storage.md). */
export interface Fact extends Mark {
  readonly attempt: string;
  readonly game: string;
  readonly size: number;
  /** Times are milliseconds since 1970. This is that of the line's latest move. */
  readonly at: number;
  readonly beganAt: number;
  /** Only once the line has had help. */
  readonly helpedAt?: number;
  /** When it had too many moves to be a slip of the finger. */
  readonly underWayAt?: number;
  /** `abandoned` is a solve that was given up at that time, whatever began later. */
  readonly outcome?: 'win' | 'lose' | 'abandoned';
  /** Not yet in a won game that can go on. */
  readonly isOver?: boolean;
  /** The same for all attempts with the same tiles to come. */
  readonly deal?: string;
  /** Where it is not said, an attempt is a retry if its deal was begun before. */
  readonly retry?: boolean;
  readonly daily?: string;
  /** The day of a streak that it earned. */
  readonly streakDay?: string;
  /** The coach's tally of the line. */
  readonly habits?: { readonly home: Readonly<Record<'side' | 'end', Direction>>; readonly counts: object };
}

/** A day's game is one attempt, on however many devices it is played. */
export function attemptOfDaily(game: string, date: string): string {
  return `daily/${game}/${date}`;
}

/** The same text for the same plain data, in whatever order it was put together. It is a fact's id. */
export function contentOf(data: unknown): string {
  return JSON.stringify(data, (_name, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
