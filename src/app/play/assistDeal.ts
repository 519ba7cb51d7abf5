import type { Header } from '../../engine/header.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { isSameKind } from '../gameTraits.ts';
import { counts } from '../saving/factOf.ts';
import type { Saving } from '../saving/saving.ts';
import { keepGame } from '../saving/wholeGames.ts';
import type { Play } from './play.ts';

export interface Assister extends Saving {
  readonly play: Play;
}

/** The player's own games of a deal. */
export async function gamesOfDeal({ savedGames }: Saving, deal: Header): Promise<Summary[]> {
  return [...(await savedGames.load()).values()].filter(
    (game) =>
      deal.seed !== undefined &&
      game.header.seed === deal.seed &&
      isSameKind(game.header, deal) &&
      !game.imported,
  );
}

/** A deal is being tried or studied outside its game, which helps every game of it that can still go on. */
export async function assistDeal(parts: Assister, deal: Header): Promise<void> {
  const { play, savedGames, results } = parts;
  for (const game of await gamesOfDeal(parts, deal)) {
    if (game.header.assisted || !game.canMove) continue;
    if (game.id === play.notes.peek()?.id) play.assist();
    else if (counts(game)) {
      results.record([game]);
      const found = await savedGames.read(game.id);
      if (!found) continue;
      const { session, notes } = found.game;
      session.annotate({ assisted: true });
      await keepGame(savedGames, { session, notes: { ...notes, choices: '', helpedAt: Date.now() } });
    }
  }
}
