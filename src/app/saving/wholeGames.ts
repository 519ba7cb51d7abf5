// Adding and deleting whole games, as a restore, an import and History do.
import type { SavedGame } from '../../storage/savedGame.ts';
import { absorb } from './absorb.ts';
import { nameOf } from './connection.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { SavedGames } from './savedGames.ts';

/** `added` and `known` are stored, with and without new moves. `unsaved` is not, for now. */
export type Kept = 'added' | 'known' | 'unsaved';

/** The longer of two copies; `null` if they went different ways. */
function longerOf(here: SavedGame, other: SavedGame): SavedGame | null {
  if (fingerprintOf(here.session.copy(0)) !== fingerprintOf(other.session.copy(0))) return null;
  if (here.session.line.contains(other.session.line)) return here;
  return other.session.line.contains(here.session.line) ? other : null;
}

/** The copy's id comes from its moves, so that keeping it again finds it. */
function asOwnGame({ session, notes }: SavedGame): SavedGame {
  return { session, notes: { ...notes, id: `${notes.id}-${fingerprintOf(session)}` } };
}

/** Adds a game to this device. No move and no result of a copy that is here already is lost. */
export async function keepGame(savedGames: SavedGames, game: SavedGame): Promise<Kept> {
  const held = savedGames.readHeld(game.notes.id);
  if (!held) return store(savedGames, game);
  const longer = longerOf(held, game);
  if (!longer) return keepGame(savedGames, asOwnGame(game));
  absorb(longer, longer === held ? game : held);
  return store(savedGames, longer);
}

async function store(savedGames: SavedGames, game: SavedGame): Promise<Kept> {
  const { id } = game.notes;
  const retry = (): Promise<Kept> => store(savedGames, game);
  try {
    const found = await savedGames.readStored(id);
    const here = found?.game;
    const longer = here ? longerOf(here, game) : game;
    if (!longer || found?.condition === 'later') {
      savedGames.settle(id, here ?? null);
      return await keepGame(savedGames, asOwnGame(game));
    }
    const hasNewFacts = here && absorb(longer, longer === here ? game : here);
    if (longer === here && !hasNewFacts) savedGames.settle(id, here);
    else {
      const revisions = { replaces: found?.revision ?? null, revision: savedGames.nextRevision() };
      await savedGames.write({ id, game: longer, ...revisions }, retry);
    }
    return longer === here ? 'known' : 'added';
  } catch (error) {
    // Another tab is playing this game right now, so this copy goes beside it.
    if (nameOf(error) === 'ConstraintError') return store(savedGames, asOwnGame(game));
    savedGames.hold(id, game, error, retry);
    return 'unsaved';
  }
}

/** Tells whether the game is gone from storage. */
export async function removeGame(savedGames: SavedGames, id: string): Promise<boolean> {
  const retry = (): Promise<boolean> => removeGame(savedGames, id);
  try {
    const found = await savedGames.readStored(id);
    const revisions = { replaces: found?.revision ?? null, revision: savedGames.nextRevision() };
    await savedGames.write({ id, game: null, ...revisions }, retry);
    return true;
  } catch (error) {
    // A stale revision means that another tab is playing this game, and its moves come first.
    if (nameOf(error) === 'ConstraintError') await savedGames.list();
    else savedGames.hold(id, null, error, retry);
    return false;
  }
}
