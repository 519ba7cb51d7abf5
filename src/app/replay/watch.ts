import type { SavedGame } from '../../storage/savedGame.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Navigation } from '../navigation.ts';
import { type Assister, assistDeal } from '../play/assistDeal.ts';
import type { Reviewer } from './review.ts';
import { Viewer } from './viewer.ts';

export interface Watcher extends Assister, Reviewer {
  readonly navigation: Navigation;
}

/** Opens a game's replay. With a bookmark, Back leads to the sheet that is open now. */
export function watch(parts: Watcher, game: SavedGame, bookmark?: unknown): Viewer {
  const { header } = game.session;
  // A replay shows the tiles that a speed solve hides while its clock stands.
  if (traitsOf(header).isTimed && parts.settings.get('speedControls')) void assistDeal(parts, header);
  const viewer = new Viewer(game, parts);
  parts.navigation.open(viewer, bookmark);
  return viewer;
}

/** Opens a game's review, and resolves when the coach is through with it. */
export function openReview(parts: Watcher, game: SavedGame, bookmark?: unknown): Promise<void> {
  return watch(parts, game, bookmark).startReview();
}
