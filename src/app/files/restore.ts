import type { BackedUpValues } from '../../storage/backupWriter.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import type { Play } from '../play/play.ts';
import type { Saving } from '../saving/saving.ts';
import { type Kept, keepGame } from '../saving/wholeGames.ts';
import { SETTING_PREFIX } from '../settings.ts';

export interface Restorer extends Saving {
  readonly play: Play;
}

/** Merges a checked backup into this device, and says what came of it. `gameAt` rejects once it is cancelled. */
export async function restoreBackup(
  parts: Restorer,
  backup: { readonly values: BackedUpValues; readonly games: number },
  gameAt: (index: number) => Promise<SavedGame>,
): Promise<void> {
  const { savedGames, progress, connection, notices } = parts;
  await Promise.all([savedGames.load(), progress.load()]);
  const counts: Record<Kept, number> = { added: 0, known: 0, unsaved: 0 };
  let isWhole = true;
  for (let index = 0; index < backup.games && isWhole; index++) {
    const game = await gameAt(index).catch(() => null);
    if (game) counts[await keepGame(savedGames, game)]++;
    else isWhole = false;
  }
  if (isWhole) restoreValues(parts, backup.values);
  savedGames.publish();
  await showRestoredGame(parts);

  const isStored = await connection.saveAll();
  const { added, known, unsaved } = counts;
  const restored = isWhole && isStored ? 'files.restored' : 'files.restoredGames';
  notices.show({
    text: () =>
      sentences(
        !isWhole && say('files.stopped'),
        (added > 0 || isStored) && say(restored, { count: isStored ? added + unsaved : added }),
        known > 0 && say('files.known', { count: known }),
        !isStored && say(unsaved > 0 ? 'files.unsavedGames' : 'files.unsavedSettings', { count: unsaved }),
      ),
    ...(!isStored && { stays: 'until the next' }),
  });
}

function restoreValues({ preferences, progress }: Saving, values: BackedUpValues): void {
  // Settings follow the backup, those left at their default too. No game in progress here is displaced.
  for (const key of new Set([...preferences.all.keys(), ...Object.keys(values.preferences)])) {
    const isFree = key.startsWith(SETTING_PREFIX) || (preferences.get(key) ?? null) === null;
    if (isFree) preferences.set(key, values.preferences[key] ?? null);
  }
  const timeOf = (entry: unknown): number => Number(Object(entry).at) || 0;
  for (const [key, entry] of Object.entries(values.progress)) {
    if (!progress.get(key) || timeOf(entry) > timeOf(progress.get(key))) progress.set(key, entry);
  }
}

async function showRestoredGame({ play, currentGames, otherTabs }: Restorer): Promise<void> {
  const inProgress = play.notes.peek();
  if (!inProgress) return play.switchTo(currentGames.lastKind());
  currentGames.choose(play.kind);
  otherTabs.hear({ about: 'game', id: inProgress.id });
}
