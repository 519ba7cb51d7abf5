import { USUAL_SIZE } from '../../engine/header.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Notices } from '../notices.ts';
import { dailyOf } from '../results/daily.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import type { Play } from './play.ts';

interface Parts {
  readonly play: Play;
  readonly savedGames: SavedGames;
  readonly notices: Notices;
}

/** Does something with a whole game, or tells the player that it is gone. */
export async function withGame(
  { savedGames, notices }: Parts,
  id: string,
  use: (game: SavedGame) => unknown,
): Promise<void> {
  const found = await savedGames.read(id);
  if (found) await use(found.game);
  else notices.show({ text: () => say('history.gone') });
}

/** Deletes a game, and offers to bring it back. */
export async function deleteGame({ savedGames, play, notices }: Parts, game: SavedGame): Promise<void> {
  const { id } = game.notes;
  const wasInProgress = play.notes.peek()?.id === id;
  if (wasInProgress) play.restart();
  await savedGames.put(id, null);
  savedGames.publish();
  const bringBack = async (): Promise<void> => {
    await savedGames.put(id, game);
    savedGames.publish();
    if (wasInProgress && !play.notes.peek()) await play.resume(id);
  };
  notices.show({
    text: () => say('history.deleted'),
    action: { label: () => say('play.undo'), run: bringBack },
  });
}

/** Starts the day's game, or goes back to it. The seed is the date, so everyone gets the same one. */
export async function playDaily({ play, savedGames }: Parts, game: string, date: string): Promise<void> {
  const { today } = dailyOf((await savedGames.load()).values(), game, date);
  if (today) return play.resume(today.id);
  play.prepare({ game, size: USUAL_SIZE, seed: `daily-${date}` }, { imported: false, daily: date });
  play.start();
}
