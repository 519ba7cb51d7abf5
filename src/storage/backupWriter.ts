// The backup file, as this release writes it (docs/storage.md).
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import type { Fact } from './fact.ts';
import type { SavedGame } from './savedGame.ts';

export const BACKUP_VERSION = 4;

/** The most that a backup may hold: many years of daily play. `parts` are JSON's lists, objects and fields. */
export const BACKUP_LIMITS = {
  games: 100_000,
  facts: 500_000,
  preferences: 1000,
  progress: 100_000,
  parts: 10_000_000,
};

export interface BackedUpValues {
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly progress: Readonly<Record<string, unknown>>;
  readonly facts: readonly Fact[];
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
