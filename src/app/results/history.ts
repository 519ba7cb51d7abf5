import type { SavedGame, Summary } from '../../storage/savedGame.ts';
import { formatTime } from '../../text/numbers.ts';
import type { App } from '../app.ts';
import { traitsOf } from '../gameTraits.ts';

/** The games worth listing, the latest first. */
export function historyOf(summaries: Iterable<Summary>): Summary[] {
  return [...summaries].filter(({ length }) => length > 0).sort((a, b) => b.updatedAt - a.updatedAt);
}

export function highestTile({ grid }: Summary): number {
  return Math.max(...grid.flat());
}

export function resultOf({ header, status, elapsed }: Summary): string {
  if (status === 'win') return traitsOf(header.game).isRace ? `Solved in ${formatTime(elapsed)}` : 'Won';
  return status === 'lose' ? 'Lost' : 'Unfinished';
}

/** Does something with a whole game, or tells the player that it is gone. */
export async function withGame(app: App, id: string, use: (game: SavedGame) => unknown): Promise<void> {
  const found = await app.savedGames.read(id);
  if (found) await use(found.game);
  else app.notices.show({ text: 'That game is no longer on this device.' });
}

/** Deletes a game, and offers to bring it back. */
export async function deleteGame({ savedGames, play, notices }: App, game: SavedGame): Promise<void> {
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
  notices.show({ text: 'The game was deleted.', action: { label: 'Undo', run: bringBack } });
}
