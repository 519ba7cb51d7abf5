import { soundValues } from '../../storage/backupValues.ts';
import type { BackedUpValues } from '../../storage/backupWriter.ts';
import type { Notes, SavedGame } from '../../storage/savedGame.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import type { Play } from '../play/play.ts';
import { nameOf } from '../saving/connection.ts';
import type { Saving } from '../saving/saving.ts';
import { mergeGame } from '../saving/wholeGames.ts';
import { SETTING_PREFIX } from '../settings.ts';

export interface Restorer extends Saving {
  readonly play: Play;
}

/**
 * Merges a checked backup into this device, and says what came of it. `gameAt` rejects once it is cancelled.
 * Once it has begun to write it does not throw, since a refusal says that the games are as they were.
 */
export async function restoreBackup(
  parts: Restorer,
  backup: { readonly values: BackedUpValues; readonly games: number },
  gameAt: (index: number) => Promise<SavedGame>,
): Promise<void> {
  const { savedGames, results, progress, connection, notices } = parts;
  await Promise.all([results.load(), progress.load()]);
  const games = [...(await savedGames.load()).values()];
  results.record(games);
  // An imported game stays as it came, beside any copy that was played on.
  const lines = new Map<string, string[]>();
  const linesOf = ({ attempt, imported }: Notes): string[] => (imported ? [] : (lines.get(attempt) ?? []));
  const list = (notes: Notes, id = notes.id): unknown =>
    lines.set(notes.attempt, [...new Set([...linesOf(notes), id])]);
  for (const game of games) list(game);
  const counts = { added: 0, known: 0, unsaved: 0 };
  let isWhole = false;
  try {
    for (let index = 0; index < backup.games; index++) {
      const game = await gameAt(index);
      const { kept, id } = await mergeGame(savedGames, game, linesOf(game.notes));
      counts[kept]++;
      list(game.notes, id);
    }
    restoreValues(parts, backup.values);
    results.add(backup.values.facts);
    isWhole = true;
  } catch (error) {
    if (nameOf(error) !== 'AbortError') console.warn(error);
  }
  savedGames.publish();
  await showRestoredGame(parts).catch(console.warn);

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
    ...(!isStored && { stays: 'until the next', isTrue: () => !connection.retries.isEmpty }),
  });
}

/** A bad value that is stored here counts as none. */
function restoreValues({ preferences, progress }: Saving, values: BackedUpValues): void {
  const sound = soundValues('preferences', preferences.all);
  preferences.setAll([...preferences.all.keys()].filter((key) => !sound.has(key)).map((key) => [key, null]));
  // The settings that the backup has set follow it. No game in progress here is displaced.
  preferences.setAll(
    Object.entries(values.preferences).filter(
      ([key, value]) => value !== null && (key.startsWith(SETTING_PREFIX) || !sound.has(key)),
    ),
  );
  const earned = soundValues('progress', progress.all);
  const timeOf = (entry: unknown): number => (entry ? (Object(entry).at ?? 0) : -1);
  progress.setAll(
    Object.entries(values.progress).filter(([key, entry]) => timeOf(entry) > timeOf(earned.get(key))),
  );
}

async function showRestoredGame({ play, currentGames, otherTabs }: Restorer): Promise<void> {
  const inProgress = play.notes.peek();
  if (!inProgress) return play.switchTo(currentGames.lastKind());
  currentGames.choose(play.kind);
  otherTabs.hear({ about: 'game', id: inProgress.id });
}
