import { inputError, mismatch } from '../../engine/inputError.ts';

/** Readers know every version of a format. One that is later than all of them is refused by name. */
export function readerOfVersion<T>(readers: ReadonlyMap<number, T>, version: unknown): T {
  const reader = readers.get(version as number);
  if (reader) return reader;
  const latest = Math.max(...readers.keys());
  if (!Number.isInteger(version) || Number(version) < latest)
    throw mismatch('damaged', `version ${latest}`, version);
  const message = `expected version ${latest}, found version ${version}, which needs a newer Tileslide`;
  throw inputError('newer-version', message, { found: String(version) });
}
