import type { Result } from '../saving/result.ts';

export const AVERAGE_SIZES = [5, 12] as const;

export interface Solve {
  readonly id: string;
  readonly at: number;
  /** Infinite for a game that was abandoned. */
  readonly ms: number;
  readonly tiles?: number;
}

export interface Average {
  /** Infinite when two of its solves were abandoned, which makes it void. */
  readonly ms: number;
  readonly solves: readonly Solve[];
  /** The best and the worst, which do not count. */
  readonly dropped: readonly Solve[];
}

/** The attempts that were solved or given up without help, of results in their order. */
export function solvesOf(results: readonly Result[]): Solve[] {
  return results.flatMap((result): Solve[] => {
    const { id, at, isGivenUp, decided } = result;
    if (isGivenUp) return [{ id, at, ms: Infinity }];
    return decided?.ms === undefined || decided.isAssisted
      ? []
      : [{ id, at, ms: decided.ms, tiles: decided.score }];
  });
}

/** `null` for a solve without a duration. */
export function tilesPerSecond({ ms, tiles }: Pick<Solve, 'ms' | 'tiles'>): number | null {
  return ms > 0 && tiles ? (1000 * tiles) / ms : null;
}

function averageOf(solves: readonly Solve[]): Average {
  const sorted = [...solves].sort((a, b) => Number(a.ms > b.ms) - Number(a.ms < b.ms));
  const counted = sorted.slice(1, -1);
  const ms = counted.reduce((sum, solve) => sum + 10 * Math.floor(solve.ms / 10), 0) / counted.length;
  // As in speedcubing, each time is cut to the hundredth, and their average rounded.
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
