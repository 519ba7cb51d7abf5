import { mismatch } from '../../engine/inputError.ts';
import { newerVersion } from './fault.ts';

/** Readers know every version of a format. One that is later than all of them is refused by name. */
export function readerOfVersion<T>(readers: ReadonlyMap<number, T>, version: unknown): T {
  const reader = readers.get(version as number);
  if (reader) return reader;
  const latest = Math.max(...readers.keys());
  if (Number.isInteger(version) && (version as number) > latest)
    throw newerVersion(latest, version as number);
  throw mismatch('damaged', `version ${latest}`, version);
}
