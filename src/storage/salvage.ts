import { SEGMENT_MOVES } from '../engine/line.ts';
import { openChecked, playChecked } from './rebuild.ts';
import { soundGameRow, soundSetup } from './rows.ts';
import { notesOf, type SavedGame } from './savedGame.ts';

/** One game's records as they were found. */
export interface RawGame {
  readonly id: string;
  readonly record: unknown;
  readonly segments: readonly unknown[];
  readonly segmentIndexes: readonly number[];
}

/** The game up to its last good turn, or `null` when not even its beginning is left. */
export function salvage({ id, record, segments, segmentIndexes }: RawGame, now: number): SavedGame | null {
  const game = soundGameRow(record)?.game;
  const setup = game ? { header: game.summary.header, opening: game.opening } : soundSetup(segments[0]);
  if (!setup) return null;
  const session = openChecked(setup);
  for (const [place, segment] of segments.entries()) {
    // Moves after a gap might be legal by chance, but were never played from this board.
    if (session.length !== (segmentIndexes[place] as number) * SEGMENT_MOVES) break;
    const { moves, times } = Object(segment) as { moves?: unknown; times?: unknown };
    if (!Array.isArray(moves) || playChecked(session, moves, Array.isArray(times) ? times : [])) break;
  }
  session.seek(Math.min(game?.summary.cursor ?? Infinity, session.length));
  // With its notes lost, nothing shows that the game was the player's own, so it counts for no bests.
  const notes = game ? notesOf(game.summary) : { id, attempt: id, imported: true, updatedAt: now };
  return { session, notes: { ...notes, elapsed: session.ms ?? 0 } };
}
