import type { Turn } from '../../engine/events.ts';
import type { Header } from '../../engine/header.ts';
import { type Checkpoint, Line, type Segment } from '../../engine/line.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';

/** A checked session as plain data, which a worker can hand over. */
export interface PackedSession extends Checkpoint {
  readonly header: Header;
  readonly isStarted: boolean;
  readonly opening: Turn | null;
  readonly segments: Segment[];
  readonly cursor: number;
}

export function packSession({ header, status, opening, line, cursor, grid, score }: Session): PackedSession {
  return { header, isStarted: status !== 'idle', opening, segments: line.segments, cursor, grid, score };
}

export function unpackSession({
  header,
  isStarted,
  opening,
  segments,
  cursor,
  grid,
  score,
}: PackedSession): Session {
  const session = new Session(rulesOf(header.game), header);
  if (isStarted) session.resume(opening, new Line(segments), cursor, { grid, score });
  return session;
}
