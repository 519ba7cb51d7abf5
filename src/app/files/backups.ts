import { formatBackedUpGame, formatBackup, openBackedUpGame, parseBackup } from '../../storage/backup.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import type { Play, Services } from '../play/play.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import { fingerprintOf } from './fingerprint.ts';

export interface Restorer extends Services {
  readonly play: Play;
}

/** Every game and preference, as the text of one file. */
export async function backUp({
  savedGames,
  preferences,
}: Pick<Services, 'savedGames' | 'preferences'>): Promise<string> {
  const games: string[] = [];
  const pointedAt = new Set(preferences.all.values());
  const summaries = [...(await savedGames.load()).values()].sort((a, b) => a.updatedAt - b.updatedAt);
  for (const { id, length } of summaries) {
    const found = length > 0 || pointedAt.has(id) ? await savedGames.read(id) : null;
    if (found) games.push(formatBackedUpGame(found.game));
  }
  return formatBackup(Object.fromEntries(preferences.all), games);
}

/** Merges a backup into this device. All of it is checked before anything is written. */
export async function restoreBackup(parts: Restorer, text: string): Promise<void> {
  const { savedGames, preferences, play, currentGames, otherTabs, notices } = parts;
  const backup = parseBackup(text);
  const games = backup.games.map(openBackedUpGame);
  await savedGames.load();
  let added = 0;
  for (const game of games) if (await merge(savedGames, game)) added++;

  // Settings follow the backup, but no game in progress here is displaced.
  for (const [key, value] of Object.entries(backup.preferences)) {
    if (key.startsWith('setting/') || (preferences.get(key) ?? null) === null) preferences.set(key, value);
  }
  savedGames.publish();
  const inProgress = play.notes.peek();
  if (inProgress) {
    currentGames.choose(play.kind);
    otherTabs.hear({ about: 'game', id: inProgress.id });
  } else await play.switchTo(currentGames.lastKind());
  const known = games.length - added;
  notices.show({
    text: () =>
      sentences(say('files.restored', { count: added }), known > 0 && say('files.known', { count: known })),
  });
}

/** Tells whether the game had any move that this device lacked. */
async function merge(savedGames: SavedGames, game: SavedGame): Promise<boolean> {
  const { id } = game.notes;
  const here = (await savedGames.read(id))?.game.session;
  const isSameDeal = here && fingerprintOf(here.copy(0)) === fingerprintOf(game.session.copy(0));
  if (here && isSameDeal && here.line.contains(game.session.line)) return false;
  if (here && !(isSameDeal && game.session.line.contains(here.line))) {
    // The two went different ways. The copy's id comes from its moves, so a second restore finds it.
    return merge(savedGames, {
      ...game,
      notes: { ...game.notes, id: `${id}-${fingerprintOf(game.session)}` },
    });
  }
  await savedGames.put(id, game);
  return true;
}
