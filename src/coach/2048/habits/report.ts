// The page loads this file, so it imports no search code.
import type { Home } from '../corner/home.ts';
import { HABITS, type Habit } from './names.ts';

export interface HabitCount {
  /** Positions in which the player could either keep the habit or break it. */
  readonly chances: number;
  readonly kept: number;
}

/** One game's counts, as plain JSON. */
export interface HabitTally {
  readonly home: Home;
  readonly counts: Readonly<Record<Habit, HabitCount>>;
}

export interface HabitStanding extends HabitCount {
  readonly name: Habit;
  readonly status: 'kept' | 'lacking' | 'unknown';
}

export interface HabitReport {
  /** `null` when no game gave a chance. */
  readonly home: Home | null;
  /** In teaching order. */
  readonly habits: HabitStanding[];
  /** The first that is lacking. */
  readonly next: Habit | null;
}

/** The fewest chances that say anything, and the share of them that a player with the habit keeps. */
const BARS: Readonly<Record<Habit, { readonly chances: number; readonly share: number }>> = {
  side: { chances: 100, share: 0.99 },
  corner: { chances: 10, share: 0.9 },
  ahead: { chances: 100, share: 0.84 },
  trap: { chances: 15, share: 0.84 },
  chain: { chances: 20, share: 0.89 },
  crowd: { chances: 3, share: 0.99 },
};

/** Each game counts by its own home. The report's is the one that gave the most chances. */
export function reportOf(tallies: readonly HabitTally[]): HabitReport {
  const habits = HABITS.map((name): HabitStanding => {
    const chances = total(tallies, name, 'chances');
    const kept = total(tallies, name, 'kept');
    if (chances < BARS[name].chances) return { name, chances, kept, status: 'unknown' };
    return { name, chances, kept, status: kept / chances < BARS[name].share ? 'lacking' : 'kept' };
  });
  const next = habits.find(({ status }) => status === 'lacking')?.name ?? null;
  return { home: usualHome(tallies), habits, next };
}

function total(tallies: readonly HabitTally[], habit: Habit, count: keyof HabitCount): number {
  return tallies.reduce((sum, { counts }) => sum + counts[habit][count], 0);
}

function usualHome(tallies: readonly HabitTally[]): Home | null {
  const weightOf = ({ side, end }: Home): number =>
    total(
      tallies.filter(({ home }) => home.side === side && home.end === end),
      'side',
      'chances',
    );
  const homes = tallies.map(({ home }) => home).filter((home) => weightOf(home) > 0);
  return homes.sort((a, b) => weightOf(b) - weightOf(a))[0] ?? null;
}
