import { isSoundResult, soundGame, soundValues } from '../../storage/backupValues.ts';
import { formatBackedUpGame, formatBackup } from '../../storage/backupWriter.ts';
import { loadResults } from '../saving/loadResults.ts';
import type { Saving } from '../saving/saving.ts';

export interface Backup {
  readonly text: string;
  readonly games: number;
  /** False when storage would not give everything. */
  readonly isWhole: boolean;
}

/** Every game, result, preference and piece of progress that can be read, as the text of one file. */
export async function backUp(saving: Saving): Promise<Backup> {
  const { savedGames, preferences, progress, results } = saving;
  const reads = await Promise.all([savedGames.list(), preferences.load(), loadResults(saving)]);
  const pointedAt = new Set(preferences.all.values());
  const wanted = [...(await savedGames.load()).values()]
    .filter(({ id, length }) => length > 0 || pointedAt.has(id))
    .sort((a, b) => a.updatedAt - b.updatedAt);
  const games: string[] = [];
  for (const { id } of wanted) {
    const found = await savedGames.read(id);
    if (found) games.push(formatBackedUpGame(soundGame(found.game)));
  }
  const values = {
    preferences: Object.fromEntries(soundValues('preferences', preferences.all)),
    progress: Object.fromEntries(soundValues('progress', progress.all)),
    results: results.all.filter(isSoundResult),
  };
  return {
    text: formatBackup(values, games),
    games: games.length,
    isWhole: reads.every(Boolean) && games.length === wanted.length,
  };
}
