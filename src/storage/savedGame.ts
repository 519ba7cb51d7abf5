import type { Grid } from '../board/grid.ts';
import type { Header } from '../engine/header.ts';
import type { Session, Status } from '../engine/session.ts';

/** What the app knows of a game that its log does not say. */
export interface Notes {
  readonly id: string;
  /** Every line that goes on from the same start shares it. */
  readonly attempt: string;
  readonly imported: boolean;
  /** Begun from a game that the player had played already. */
  readonly retry?: boolean;
  /** How many of a retry's moves are those of the game that it was begun from. */
  readonly movesTakenOver?: number;
  /** Which moves were not the player's own choice. It begins at the first help; an older assisted game has none. */
  readonly choices?: string;
  /** The calendar date, `YYYY-MM-DD`, of a daily game. */
  readonly daily?: string;
  /** Playing time in milliseconds, thinking since the last move included. */
  readonly elapsed: number;
  /** When its latest move was made. */
  readonly updatedAt: number;
  /** When its first was, when the game before ceased to be offered back, and when it first had help. */
  readonly beganAt?: number;
  readonly underWayAt?: number;
  readonly helpedAt?: number;
}

export interface SavedGame {
  readonly session: Session;
  notes: Notes;
}

/** Enough to list and count a game without reading its moves. */
export interface Summary extends Notes {
  readonly header: Header;
  readonly length: number;
  readonly cursor: number;
  /** The board before the first move. */
  readonly firstGrid: Grid;
  readonly grid: Grid;
  readonly score: number;
  readonly status: Status;
  readonly canMove: boolean;
  /** The playing time at the cursor. */
  readonly ms?: number;
}

export function summaryOf({ session, notes }: SavedGame): Summary {
  const { header, length, cursor, grid, score, status, canMove, ms, line } = session;
  return {
    ...notes,
    header,
    length,
    cursor,
    firstGrid: line.segments[0]?.grid ?? grid,
    grid,
    score,
    status,
    canMove,
    ms,
  };
}

/** Notes that this release does not know are kept too. */
export function notesOf(summary: Summary): Notes {
  const { header, length, cursor, firstGrid, grid, score, status, canMove, ms, ...notes } = summary;
  return notes;
}
