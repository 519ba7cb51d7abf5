import type { Result } from '../../storage/result.ts';
import type { Notes, Summary } from '../../storage/savedGame.ts';
import { decisionOf, mergeEarned } from './peaks.ts';

/** The id of a game's result. Before version 3 it shows only in a restored copy's id, which adds fingerprints. */
export function attemptOf({ attempt, id }: Notes): string {
  return attempt ?? id.replace(/(?<!^imported)(-[0-9a-f]{16})+$/, '');
}

export function counts({ imported, length }: Summary): boolean {
  return !imported && length > 0;
}

/** The result as far as one copy of a game knows it. */
export function resultOfGame(game: Summary): Result {
  const { header, updatedAt, retry, daily, inStreak, peaks } = game;
  return {
    id: attemptOf(game),
    game: header.game,
    size: header.size,
    at: updatedAt,
    retry,
    daily,
    inStreak,
    assisted: header.assisted,
    peaks,
    decided: decisionOf(game),
  };
}

/** Adds what another record of the attempt knows. Nothing that `here` has settled changes. */
export function mergeResults(here: Result | undefined, other: Result): Result {
  if (!here) return other;
  const isDecidedThere = !here.decided && !!other.decided;
  return {
    ...other,
    ...here,
    ...mergeEarned(here, here, other),
    inStreak: isDecidedThere ? other.inStreak : here.inStreak,
    assisted: here.assisted || other.assisted,
    givenUp: here.givenUp ?? (isDecidedThere ? other.givenUp : undefined),
    findings: here.findings ?? (isSameEnd(here, other) || isDecidedThere ? other.findings : undefined),
  };
}

function isSameEnd({ decided: one }: Result, { decided: other }: Result): boolean {
  return one?.score === other?.score && one?.at === other?.at;
}

/** Where a result stands among the others. */
export function momentOf({ givenUp, decided, at }: Result): number {
  return givenUp ?? decided?.at ?? at;
}
