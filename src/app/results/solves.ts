import type { Summary } from '../../storage/savedGame.ts';
import { isPlayedAlone } from './statistics.ts';

export const AVERAGE_SIZES = [5, 12] as const;

export interface Solve {
  readonly id: string;
  readonly at: number;
  /** Infinite for a game that was abandoned. */
  readonly ms: number;
  readonly tiles: number;
}

export interface Average {
  /** Infinite when two of its solves were abandoned, which makes it void. */
  readonly ms: number;
  readonly solves: readonly Solve[];
  /** The best and the worst, which do not count. */
  readonly dropped: readonly Solve[];
}

/** The unassisted attempts, the oldest first. An unsolved one is abandoned once another game has its place. */
export function solvesOf(games: readonly Summary[], inProgress: string | null): Solve[] {
  return games
    .filter(isPlayedAlone)
    .flatMap(({ id, peaks: { own }, score, updatedAt }): Solve[] => {
      if (own?.ms !== undefined) return [{ id, at: own.at ?? updatedAt, ms: own.ms, tiles: own.score }];
      return own || id === inProgress ? [] : [{ id, at: updatedAt, ms: Infinity, tiles: score }];
    })
    .sort((a, b) => a.at - b.at);
}

/** `null` for a solve without a duration. */
export function tilesPerSecond({ ms, tiles }: Pick<Solve, 'ms' | 'tiles'>): number | null {
  return ms > 0 && ms < Infinity ? (1000 * tiles) / ms : null;
}

function averageOf(solves: readonly Solve[]): Average {
  const sorted = [...solves].sort((a, b) => Number(a.ms > b.ms) - Number(a.ms < b.ms));
  const counted = sorted.slice(1, -1);
  const ms = counted.reduce((sum, solve) => sum + solve.ms, 0) / counted.length;
  // To the nearest hundredth, as timers round an average. A single time is cut.
  return {
    ms: 10 * Math.round(ms / 10),
    solves,
    dropped: sorted.filter((solve) => !counted.includes(solve)),
  };
}

/** Of the last `size` solves, and of the best run of that many; `null` until there are enough. */
export function averagesOf(
  solves: readonly Solve[],
  size: number,
): { current: Average; best: Average } | null {
  const runs = solves.slice(size - 1).map((_, start) => averageOf(solves.slice(start, start + size)));
  const current = runs.at(-1);
  return current ? { current, best: runs.reduce((best, run) => (run.ms < best.ms ? run : best)) } : null;
}
