import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import { keepGame, removeGame } from '../saving/wholeGames.ts';
import { type Assister, assistDeal } from './assistDeal.ts';

/** Does something with a whole game, or tells the player why not. */
export async function withGame(
  { savedGames, notices }: Assister,
  id: string,
  use: (game: SavedGame) => unknown,
): Promise<void> {
  const found = await savedGames.read(id);
  if (found) await use(found.game);
  else notices.show({ text: () => say('history.unread') });
}

/** An imported game may be a copy of one of the player's own, and so a way to try its moves. */
export async function resumeGame(parts: Assister, { session, notes }: SavedGame): Promise<void> {
  if (notes.imported) await assistDeal(parts, session.header);
  await parts.play.resume(notes.id);
}

/** Deletes a game, and offers to bring it back. Its result stays. */
export async function deleteGame(parts: Assister, game: SavedGame): Promise<void> {
  const { savedGames, results, play, notices } = parts;
  const { id } = game.notes;
  const wasInProgress = play.notes.peek()?.id === id;
  if (wasInProgress) play.restart();
  results.record([summaryOf(game)]);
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
