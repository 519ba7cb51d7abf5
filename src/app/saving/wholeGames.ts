// Adding and deleting whole games, as a restore, an import and History do.

import type { SavedGame } from '../../storage/savedGame.ts';
import { absorb } from './absorb.ts';
import { nameOf } from './connection.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { SavedGames } from './savedGames.ts';
import { setUnsaved, unsavedGame } from './unsaved.ts';

export interface Keeping {
  /** `added` and `known` are stored, with and without new moves. `unsaved` is not, for now. */
  readonly kept: 'added' | 'known' | 'unsaved';
  readonly id: string;
}

/** The longer of two copies, or of equal ones that which was played for longer; `null` if they went different ways. */
function longerOf(here: SavedGame, other: SavedGame): SavedGame | null {
  if (fingerprintOf(here.session.copy(0)) !== fingerprintOf(other.session.copy(0))) return null;
  const lead =
    other.session.length - here.session.length ||
    other.notes.elapsed - here.notes.elapsed ||
    other.session.cursor - here.session.cursor;
  const [longer, shorter] = lead > 0 ? [other, here] : [here, other];
  return longer.session.line.contains(shorter.session.line) ? longer : null;
}

/** The copy's id comes from its moves, so that keeping it again finds it. */
function asOwnGame({ session, notes }: SavedGame): SavedGame {
  return { session, notes: { ...notes, id: `${notes.id}-${fingerprintOf(session)}` } };
}

/** Adds a game to this device. No move of a copy that is here already is lost. */
export async function keepGame(savedGames: SavedGames, game: SavedGame): Promise<Keeping> {
  const held = savedGames.readHeld(game.notes.id);
  if (!held) return store(savedGames, game);
  const longer = longerOf(held, game);
  if (!longer) return keepGame(savedGames, asOwnGame(game));
  absorb(longer, longer === held ? game : held);
  return store(savedGames, longer);
}

/** The same among the lines of its attempt, whatever their ids. A line that another begins with is dropped. */
export async function mergeGame(
  savedGames: SavedGames,
  game: SavedGame,
  lineIds: readonly string[],
): Promise<Keeping> {
  const lines = (await Promise.all(lineIds.map((id) => savedGames.read(id)))).flatMap(
    (found) => found?.game ?? [],
  );
  const [match, ...others] = lines
    .filter((line) => longerOf(line, game))
    .sort((a, b) => b.notes.updatedAt - a.notes.updatedAt);
  const merged = { session: game.session, notes: { ...game.notes, id: (match ?? game).notes.id } };
  const dropped = others.filter(({ session }) => game.session.line.contains(session.line));
  for (const line of dropped) absorb(merged, line);
  const keeping = await keepGame(savedGames, merged);
  if (keeping.kept !== 'unsaved') for (const { notes } of dropped) await removeGame(savedGames, notes.id);
  return keeping;
}

async function store(savedGames: SavedGames, game: SavedGame): Promise<Keeping> {
  const { id } = game.notes;
  const retry = (): Promise<Keeping> => store(savedGames, game);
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
    return { id, kept: longer.session.length === here?.session.length ? 'known' : 'added' };
  } catch (error) {
    // Another tab is playing this game right now, so this copy goes beside it.
    if (nameOf(error) === 'ConstraintError') return store(savedGames, asOwnGame(game));
    savedGames.hold(id, game, error, retry);
    return { id, kept: 'unsaved' };
  }
}

/** Tells whether the game is gone from storage. */
export async function removeGame(savedGames: SavedGames, id: string): Promise<boolean> {
  const retry = (): Promise<boolean> => removeGame(savedGames, id);
  if (unsavedGame()?.notes.id === id) setUnsaved(null);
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
