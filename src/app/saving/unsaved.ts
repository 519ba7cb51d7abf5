// A page can end before it hears that a save was refused, and a save that begins while it ends may never land.
// Local storage is written at once, so a game that is ahead of the database goes there too.
import { Line } from '../../engine/line.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import type { SavedGame } from '../../storage/savedGame.ts';

const KEY = 'tileslide-unsaved';

/** `null` once the database has it all. */
export function setUnsaved(game: SavedGame | null): void {
  try {
    if (!game) return void localStorage.removeItem(KEY);
    const { header, opening, line, cursor } = game.session;
    localStorage.setItem(
      KEY,
      JSON.stringify({ notes: game.notes, header, opening, segments: line.segments, cursor }),
    );
  } catch {
    // Denied or full: the ordinary save is all there is.
  }
}

export function unsavedGame(): SavedGame | null {
  try {
    const { notes, header, opening, segments, cursor } = JSON.parse(localStorage.getItem(KEY) as string);
    const session = new Session(rulesOf(header.game), header);
    session.resume(opening, new Line(segments), cursor);
    return { session, notes };
  } catch {
    return null;
  }
}
