import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Notices } from '../notices.ts';
import { keepStreakDay } from '../results/daily.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import type { StoredValues } from '../saving/storedValues.ts';
import { keepGame, removeGame } from '../saving/wholeGames.ts';
import type { Play } from './play.ts';

interface Parts {
  readonly play: Play;
  readonly savedGames: SavedGames;
  readonly progress: StoredValues;
  readonly notices: Notices;
}

/** Does something with a whole game, or tells the player why not. */
export async function withGame(
  { savedGames, notices }: Parts,
  id: string,
  use: (game: SavedGame) => unknown,
): Promise<void> {
  const found = await savedGames.read(id);
  if (found) await use(found.game);
  else notices.show({ text: () => say('history.unread') });
}

/** Deletes a game, and offers to bring it back. */
export async function deleteGame(
  { savedGames, progress, play, notices }: Parts,
  game: SavedGame,
): Promise<void> {
  const { id } = game.notes;
  const wasInProgress = play.notes.peek()?.id === id;
  if (wasInProgress) play.restart();
  keepStreakDay(progress, summaryOf(game));
  const isDeleted = await removeGame(savedGames, id);
  savedGames.publish();
  const bringBack = async (): Promise<void> => {
    await keepGame(savedGames, game);
    savedGames.publish();
    if (wasInProgress && !play.notes.peek()) await play.resume(id);
  };
  notices.show({
    text: () => say(isDeleted ? 'history.deleted' : 'history.notDeleted'),
    action: { label: () => say('play.undo'), run: bringBack },
  });
}
