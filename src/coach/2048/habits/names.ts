/** In teaching order. `habits.ts` defines them; the page may load this file, which holds no search code. */
export const HABITS = ['side', 'corner', 'ahead', 'trap', 'chain', 'crowd'] as const;

export type Habit = (typeof HABITS)[number];
