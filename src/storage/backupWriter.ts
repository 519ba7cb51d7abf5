// The backup file, as this release writes it (docs/storage.md).
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import type { Result } from './result.ts';
import type { SavedGame } from './savedGame.ts';

export const BACKUP_VERSION = 3;

export interface BackedUpValues {
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly progress: Readonly<Record<string, unknown>>;
  readonly results: readonly Result[];
}

/** One game of a backup, as a line of JSON. */
export function formatBackedUpGame({ session, notes }: SavedGame): string {
  const { header, opening, cursor, line } = session;
  const moves = line.segments.flatMap((segment) => segment.moves);
  const times = line.segments.flatMap((segment) => segment.times);
  return JSON.stringify({ notes, header, opening, cursor, moves, times });
}

export function formatBackup(values: BackedUpValues, games: readonly string[]): string {
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...values }).slice(0, -1);
  return `${head},"games":[\n${games.join(',\n')}\n]}\n`;
}
