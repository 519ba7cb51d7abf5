import { inputError, mismatch } from '../../engine/inputError.ts';
import { MAX_TURNS } from '../../engine/session.ts';

export const MAX_BYTES = 128_000_000;

/** Refuses a file by its size, before anything is read. */
export function checkLength(bytes: number, limit: number = MAX_BYTES): void {
  if (bytes > limit) {
    throw inputError('too-large', `expected at most ${limit / 1e6} MB, found a file beyond that limit`, {
      limit,
    });
  }
}

export function checkTurnCount(turns: number): void {
  if (turns > MAX_TURNS) {
    const message = `expected at most ${MAX_TURNS.toLocaleString('en')} turns, found a game beyond that limit`;
    throw inputError('too-many-turns', message, { limit: MAX_TURNS });
  }
}

/** Every version up to the latest is read. A later one is refused by name. */
export function checkVersion(version: unknown, latest: number): void {
  if (!Number.isInteger(version) || Number(version) < 1)
    throw mismatch('damaged', `version ${latest}`, version);
  if (Number(version) <= latest) return;
  const message = `expected version ${latest}, found version ${version}, which needs a newer Tileslide`;
  throw inputError('newer-version', message, { found: String(version) });
}
