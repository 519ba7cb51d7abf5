import type { SavedGame } from '../../storage/savedGame.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Navigation } from '../navigation.ts';
import { type Assister, assistDeal } from '../play/assistDeal.ts';
import type { Settings } from '../settings.ts';
import type { Reviewer } from './review.ts';
import { Summary } from './summary.ts';
import { Viewer } from './viewer.ts';

export interface Watcher extends Assister, Reviewer {
  readonly navigation: Navigation;
  readonly settings: Settings;
}

/** A replay or a review shows the tiles that a speed solve hides while its clock stands. */
function noteTilesSeen(parts: Watcher, { session: { header } }: SavedGame): void {
  if (traitsOf(header).isTimed && parts.settings.get('speedControls')) void assistDeal(parts, header);
}

/** Opens a game's replay. With a bookmark, Back leads to the sheet that is open now. */
export function watch(parts: Watcher, game: SavedGame, bookmark?: unknown): Viewer {
  noteTilesSeen(parts, game);
  const viewer = new Viewer(game);
  parts.navigation.open(viewer, bookmark);
  return viewer;
}

/** Opens a game's review, with a bookmark as for `watch`. */
export function openReview(parts: Watcher, game: SavedGame, bookmark?: unknown): Summary {
  noteTilesSeen(parts, game);
  const summary = new Summary(game, parts);
  parts.navigation.open(summary, bookmark);
  return summary;
}
