import { traitsOf } from '../gameTraits.ts';
import type { Result } from '../saving/result.ts';

/** An average, and each half of a trend, is of this many games at most. */
export const RECENT_GAMES = 10;
export const GAMES_FOR_TREND = 10;
/** Luck alone sets two halves this many standard deviations apart about one time in twenty. */
const BEYOND_LUCK = 2;

export interface Trend {
  /** How many of the latest games are compared with as many before them. */
  readonly games: number;
  /** The change in their average, as a share. Above 0 is better, and 0 is no more than luck. */
  readonly gain: number;
}

export interface Bar {
  readonly value: number;
  /** How much of it was reached without help. */
  readonly alone: number;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The scores, or times, of the games that were finished without help. */
export function finishesOf(games: readonly Result[]): number[] {
  return games.flatMap((game) => {
    const { decided, isGivenUp } = game;
    if (!decided || decided.isAssisted) return [];
    if (!traitsOf(game).isTimed) return [decided.score];
    return decided.ms && !isGivenUp ? [decided.ms] : [];
  });
}

export function recentAverage(finishes: readonly number[]): number | undefined {
  return finishes.length > 0 ? mean(finishes.slice(-RECENT_GAMES)) : undefined;
}

/** By ranks (the Mann–Whitney test), so that one lucky game makes no trend. `null` until there are enough. */
export function trendOf(finishes: readonly number[], isLowerBetter: boolean): Trend | null {
  if (finishes.length < GAMES_FOR_TREND) return null;
  const games = Math.min(RECENT_GAMES, Math.floor(finishes.length / 2));
  const [earlier, later] = [finishes.slice(-2 * games, -games), finishes.slice(-games)];
  const lead = mean(later.flatMap((one) => earlier.map((other) => Math.sign(one - other))));
  const luck = Math.sqrt((2 * games + 1) / 3) / games;
  const rise = Math.round(100 * (mean(later) / mean(earlier) - 1)) / 100;
  const isClear = Math.abs(lead) >= BEYOND_LUCK * luck && lead * rise > 0;
  return { games, gain: isClear ? rise * (isLowerBetter ? -1 : 1) : 0 };
}

/** A game's score, or its time if it was solved. */
export function barOf(game: Result): Bar | undefined {
  const { score = 0, ms } = game.decided ?? game.peaks.assisted ?? {};
  if (traitsOf(game).isTimed) return ms ? { value: ms, alone: game.decided?.isAssisted ? 0 : ms } : undefined;
  const alone = game.peaks.own?.score ?? 0;
  // Undoing can end a game below what it had reached alone.
  const value = Math.max(score, alone);
  return value > 0 ? { value, alone } : undefined;
}
