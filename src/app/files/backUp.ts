import { formatBackedUpGame, formatBackup } from '../../storage/backupWriter.ts';
import type { Saving } from '../saving/saving.ts';

export interface Backup {
  readonly text: string;
  readonly games: number;
  /** False when storage would not give everything. */
  readonly isWhole: boolean;
}

/** Every game, preference and piece of progress that can be read, as the text of one file. */
export async function backUp({ savedGames, preferences, progress }: Saving): Promise<Backup> {
  const reads = await Promise.all([savedGames.list(), preferences.load(), progress.load()]);
  const pointedAt = new Set(preferences.all.values());
  const wanted = [...(await savedGames.load()).values()]
    .filter(({ id, length }) => length > 0 || pointedAt.has(id))
    .sort((a, b) => a.updatedAt - b.updatedAt);
  const games: string[] = [];
  for (const { id } of wanted) {
    const found = await savedGames.read(id);
    if (found) games.push(formatBackedUpGame(found.game));
  }
  const values = {
    preferences: Object.fromEntries(preferences.all),
    progress: Object.fromEntries(progress.all),
  };
  return {
    text: formatBackup(values, games),
    games: games.length,
    isWhole: reads.every(Boolean) && games.length === wanted.length,
  };
}
