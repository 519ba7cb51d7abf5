import type { Grid } from '../board/grid.ts';
import type { Header } from '../engine/header.ts';
import type { Session, Status } from '../engine/session.ts';

/** What a position was worth. */
export interface Mark {
  readonly score: number;
  readonly ms?: number;
  /** The highest tile, in games where tiles grow. */
  readonly tile?: number;
  /** Once the game has been won or played out. */
  readonly outcome?: 'win' | 'lose';
  /** When it first had an outcome, in milliseconds since 1970. */
  readonly at?: number;
}

/** How a game was first won or played out. */
export interface Decision extends Mark {
  readonly isAssisted: boolean;
  /** Not yet in a won game that can go on. */
  readonly isOver: boolean;
}

/** The best that was reached before any help, and with it. */
export interface Peaks {
  readonly own?: Mark;
  readonly assisted?: Mark;
}

/** What the app knows of a game that its log does not say. */
export interface Notes {
  readonly id: string;
  /** The id of its result, which every copy of the game shares. Games from before version 3 have none. */
  readonly attempt?: string;
  readonly imported: boolean;
  /** Begun from a game that the player had played already. */
  readonly retry?: boolean;
  /** How many of a retry's moves are those of the game that it was begun from. */
  readonly movesTakenOver?: number;
  /** Which moves were not the player's own choice. It begins at the first help; an older assisted game has none. */
  readonly choices?: string;
  /** The calendar date, `YYYY-MM-DD`, of a daily game. */
  readonly daily?: string;
  /** A daily game that was decided in time to count for the streak. */
  readonly inStreak?: boolean;
  /** Playing time in milliseconds, thinking since the last move included. */
  readonly elapsed: number;
  /** When its latest move was made. */
  readonly updatedAt: number;
  readonly peaks: Peaks;
  readonly decided?: Decision;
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
}

export function summaryOf({ session, notes }: SavedGame): Summary {
  const { header, length, cursor, grid, score, status, line } = session;
  return { ...notes, header, length, cursor, firstGrid: line.segments[0]?.grid ?? grid, grid, score, status };
}

/** Notes that this release does not know are kept too. */
export function notesOf(summary: Summary): Notes {
  const { header, length, cursor, firstGrid, grid, score, status, ...notes } = summary;
  return notes;
}
