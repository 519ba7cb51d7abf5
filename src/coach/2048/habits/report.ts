// The page loads this file, so it imports no search code.
import type { Home } from '../corner/home.ts';

/** In teaching order. `habits.ts` defines them. */
export const HABITS = ['side', 'corner', 'ahead', 'trap', 'chain', 'crowd'] as const;

export type Habit = (typeof HABITS)[number];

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
  /** That of the last game that gave a chance; `null` when none did. */
  readonly home: Home | null;
  /** In teaching order. */
  readonly habits: HabitStanding[];
  /** The one that is most lacking. */
  readonly next: Habit | null;
}

interface Bar {
  /** The fewest chances that say anything. */
  readonly chances: number;
  /** The share of them that a player with the habit keeps. */
  readonly mark: number;
  /** Below this share, the later habits have nothing to stand on. */
  readonly plain: number;
}

export const BARS: Readonly<Record<Habit, Bar>> = {
  side: { chances: 100, mark: 0.99, plain: 0.95 },
  corner: { chances: 10, mark: 0.9, plain: 0.75 },
  ahead: { chances: 100, mark: 0.84, plain: 0.74 },
  trap: { chances: 15, mark: 0.84, plain: 0.69 },
  chain: { chances: 20, mark: 0.89, plain: 0.74 },
  crowd: { chances: 3, mark: 0.99, plain: 0.84 },
};

/** Of games in the order played. */
export function reportOf(tallies: readonly HabitTally[]): HabitReport {
  const habits = HABITS.map((name): HabitStanding => {
    const chances = total(tallies, name, 'chances');
    const kept = total(tallies, name, 'kept');
    if (chances < BARS[name].chances) return { name, chances, kept, status: 'unknown' };
    return { name, chances, kept, status: kept / chances < BARS[name].mark ? 'lacking' : 'kept' };
  });
  const lacking = habits.filter(({ status }) => status === 'lacking');
  const gapOf = ({ name, kept, chances }: HabitStanding): number => BARS[name].mark - kept / chances;
  const [furthest] = [...lacking].sort((a, b) => gapOf(b) - gapOf(a));
  const next = lacking.find(
    (habit) => habit === furthest || habit.kept / habit.chances < BARS[habit.name].plain,
  );
  const home = tallies.findLast(({ counts }) => counts.side.chances > 0)?.home ?? null;
  return { home, habits, next: next?.name ?? null };
}

function total(tallies: readonly HabitTally[], habit: Habit, count: keyof HabitCount): number {
  return tallies.reduce((sum, { counts }) => sum + counts[habit][count], 0);
}
