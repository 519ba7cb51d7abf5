import { isInputError } from '../../engine/inputError.ts';
import { checkLength } from '../../formats/checks/limits.ts';
import { checkBackupSize } from '../../storage/backupReader.ts';
import { isSoundFact, soundValues } from '../../storage/backupValues.ts';
import { formatBackedUpGame, formatBackup } from '../../storage/backupWriter.ts';
import type { Saving } from '../saving/saving.ts';
import { SOLVER } from './address.ts';

export interface Backup {
  readonly text: string;
  readonly games: number;
  /** False when storage would not give everything. */
  readonly isWhole: boolean;
  /** Whether the oldest games were left out for its size. */
  readonly isTooLarge: boolean;
}

/** Every game, result, preference and piece of progress that can be read, as the text of one file. */
export async function backUp(saving: Saving): Promise<Backup> {
  const { savedGames, preferences, progress, results } = saving;
  const reads = await Promise.all([savedGames.list(), preferences.load(), progress.load(), results.load()]);
  const pointedAt = new Set(preferences.all.values());
  const wanted = [...(await savedGames.load()).values()]
    .filter(({ id, length }) => length > 0 || pointedAt.has(id))
    .sort((a, b) => a.updatedAt - b.updatedAt);
  // So that their results go along, even if the games cannot.
  results.record(wanted);
  const games: string[] = [];
  for (const { id } of wanted) {
    const found = await savedGames.read(id);
    if (found) games.push(formatBackedUpGame(found.game));
  }
  const values = {
    // Another device must not start in the solver.
    preferences: { ...Object.fromEntries(soundValues('preferences', preferences.all)), [SOLVER]: undefined },
    progress: Object.fromEntries(soundValues('progress', progress.all)),
    facts: results.facts.filter(isSoundFact),
  };
  const isWhole = reads.every(Boolean) && games.length === wanted.length;
  // The oldest games make way, until the file is one that can be restored.
  for (let kept = games; ; kept = kept.slice(Math.ceil(kept.length / 10))) {
    const text = formatBackup(values, kept);
    try {
      checkLength(new Blob([text]).size);
      checkBackupSize(text);
      return { text, games: kept.length, isWhole, isTooLarge: kept !== games };
    } catch (error) {
      if (!isInputError(error) || kept.length === 0) throw error;
    }
  }
}
