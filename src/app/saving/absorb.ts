import { contentOf } from '../../storage/fact.ts';
import type { SavedGame } from '../../storage/savedGame.ts';

/** Gives a game the notes and the assisted mark of another copy of it, and tells whether it lacked any. */
export function absorb(game: SavedGame, copy: SavedGame): boolean {
  const stateOf = (): string => contentOf([game.session.header, game.notes]);
  const before = stateOf();
  const [own, other] = [game.notes, copy.notes];
  const earlier = (name: 'beganAt' | 'underWayAt' | 'helpedAt'): number | undefined =>
    own[name] && other[name] ? Math.min(own[name], other[name]) : (own[name] ?? other[name]);
  game.notes = {
    ...other,
    ...own,
    imported: own.imported && other.imported,
    elapsed: Math.max(own.elapsed, other.elapsed),
    updatedAt: Math.max(own.updatedAt, other.updatedAt),
    beganAt: earlier('beganAt'),
    underWayAt: earlier('underWayAt'),
    helpedAt: earlier('helpedAt'),
  };
  if (copy.session.header.assisted) game.session.annotate({ assisted: true });
  return stateOf() !== before;
}
