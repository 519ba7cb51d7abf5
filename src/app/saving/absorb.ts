import type { SavedGame } from '../../storage/savedGame.ts';
import { mergeNotes } from './peaks.ts';

/** What a game has earned and been marked with, in an order that does not depend on how it was put together. */
function factsOf({ session, notes: { elapsed: _, updatedAt: __, ...notes } }: SavedGame): string {
  return JSON.stringify([!!session.header.assisted, notes], (_name, value) =>
    value?.constructor === Object ? Object.entries(value).sort() : value,
  );
}

/** Gives a game the notes and the assisted mark of another copy of it, and tells whether it lacked any. */
export function absorb(game: SavedGame, copy: SavedGame): boolean {
  const before = factsOf(game);
  game.notes = mergeNotes(game.session.header, game.notes, copy.notes);
  if (copy.session.header.assisted) game.session.annotate({ assisted: true });
  return factsOf(game) !== before;
}
