import type { SavedGame } from '../../storage/savedGame.ts';
import { decisionOf, mergeNotes } from './peaks.ts';
import { haveSameFacts } from './sameFacts.ts';

/** What a game has earned and been marked with. */
function factsOf({ session, notes: { elapsed: _, updatedAt: __, ...notes } }: SavedGame): unknown {
  return [!!session.header.assisted, { ...notes, decided: decisionOf(notes) }];
}

/** Gives a game the notes and the assisted mark of another copy of it, and tells whether it lacked any. */
export function absorb(game: SavedGame, copy: SavedGame): boolean {
  const before = factsOf(game);
  game.notes = mergeNotes(game.session.header, game.notes, copy.notes);
  if (copy.session.header.assisted) game.session.annotate({ assisted: true });
  return !haveSameFacts(factsOf(game), before);
}
