import type { Grid } from '../board/grid.ts';
import type { Header } from '../engine/header.ts';
import type { Session, Status } from '../engine/session.ts';

/** A result that can be a best. */
export interface Mark {
  readonly score: number;
  readonly ms?: number;
}

/** The best that was reached before any help, and with it. */
export interface Peaks {
  readonly own?: Mark;
  readonly assisted?: Mark;
}

/** What the app knows of a game that its log does not say. */
export interface Notes {
  readonly id: string;
  readonly imported: boolean;
  /** The calendar date, `YYYY-MM-DD`, of a daily game. */
  readonly daily?: string;
  /** Playing time in milliseconds, thinking since the last move included. */
  readonly elapsed: number;
  readonly updatedAt: number;
  readonly peaks: Peaks;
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
  readonly grid: Grid;
  readonly score: number;
  readonly status: Status;
}

export function summaryOf({ session, notes }: SavedGame): Summary {
  const { header, length, cursor, grid, score, status } = session;
  return { ...notes, header, length, cursor, grid, score, status };
}
