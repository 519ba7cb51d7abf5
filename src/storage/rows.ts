// The stored format (docs/storage.md). Every row is sealed with a checksum, so a sound
// one is used as it is and only a damaged one has to be replayed.
import { hashText, mix } from '../engine/draws.ts';
import type { Turn } from '../engine/events.ts';
import { type Header, withoutBadDate } from '../engine/header.ts';
import { Line, SEGMENT_MOVES, type Segment } from '../engine/line.ts';
import { Session } from '../engine/session.ts';
import { rulesOf } from '../games/catalogue.ts';
import { notesOf, type SavedGame, type Summary, summaryOf } from './savedGame.ts';

const ROW_VERSION = 2;

interface Sealed {
  readonly seal: number;
}

interface GameRow extends Sealed {
  readonly version: number;
  readonly id: string;
  /** `null` once deleted. The row stays so that a stale tab still meets a newer revision. */
  readonly game: { readonly summary: Summary; readonly opening: Turn | null } | null;
}

/** How a game begins. Segment 0 repeats it, so the moves outlive a damaged game row. */
export interface Setup {
  readonly header: Header;
  readonly opening: Turn | null;
}

interface SegmentRow extends Segment, Sealed {
  readonly setup?: Setup & Sealed;
}

function sealed<T extends object>(content: T): T & Sealed {
  return { ...content, seal: hashText(JSON.stringify(content), 0) };
}

function isSealed(row: unknown): boolean {
  try {
    const { seal, ...content } = row as Sealed;
    return seal === sealed(content).seal;
  } catch {
    return false;
  }
}

// Over the numbers themselves, since this runs at every move and for every segment at a resume.
function segmentSeal({ grid, score, moves, times }: Segment): number {
  let seal = mix(score);
  for (const numbers of [...grid, moves, times]) {
    seal = mix(seal + numbers.length);
    for (const number of numbers) seal = mix(seal + (number ?? -1));
  }
  return seal;
}

export function gameRow(id: string, saved: SavedGame | null): GameRow {
  const game = saved && { summary: summaryOf(saved), opening: saved.session.opening };
  return sealed({ version: ROW_VERSION, id, game });
}

/** The rows from the one that holds move `fromMove` + 1 on, each with its index. */
export function segmentRows({ session }: SavedGame, fromMove: number): [number, SegmentRow][] {
  const first = Math.floor(fromMove / SEGMENT_MOVES);
  return session.line.segments.slice(first).map((segment, offset) => [
    first + offset,
    {
      ...segment,
      seal: segmentSeal(segment),
      ...(first + offset === 0 && { setup: sealed({ header: session.header, opening: session.opening }) }),
    },
  ]);
}

export function isFromLaterRelease(row: unknown): boolean {
  const version = (row as Partial<GameRow> | null | undefined)?.version;
  return typeof version === 'number' && version > ROW_VERSION;
}

export function soundGameRow(row: unknown): GameRow | null {
  return isSealed(row) ? (row as GameRow) : null;
}

export function soundSetup(firstSegment: unknown): Setup | null {
  const setup = (firstSegment as Partial<SegmentRow> | null | undefined)?.setup;
  return setup && isSealed(setup) ? setup : null;
}

function soundSegment(row: unknown): Segment | null {
  try {
    const { grid, score, moves, times, seal } = row as SegmentRow;
    const segment = { grid, score, moves, times };
    return seal === segmentSeal(segment) ? segment : null;
  } catch {
    return null;
  }
}

/** The game that sound rows hold, or `null` if any is damaged or missing. */
export function gameFrom(row: unknown, storedSegments: readonly unknown[]): SavedGame | null {
  const game = soundGameRow(row)?.game;
  const segments = storedSegments.map(soundSegment);
  if (!game || !segments.every((segment) => segment !== null)) return null;
  const { header, length, cursor, grid, score } = game.summary;
  const line = new Line(segments);
  if (line.length !== length) return null;
  const session = new Session(rulesOf(header.game), withoutBadDate(header));
  session.resume(game.opening, line, cursor, { grid, score });
  return { session, notes: notesOf(game.summary) };
}
