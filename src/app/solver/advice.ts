import type { Grid } from '../../board/grid.ts';
import type { Home } from '../../coach/2048/corner/home.ts';
import type { Hint } from '../../coach/adviser.ts';
import type { Answer } from '../../coach/answer.ts';
import type { Approach } from '../../coach/approach.ts';
import type { Move } from '../../engine/events.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { askCoach } from '../coach/client.ts';

export type Method = NonNullable<Approach['method']>;

/** With luck, the worth of each move. Without, a whole solution, whose first move is the hint. */
export interface Advice extends Answer {
  readonly method: Method;
  readonly solution?: readonly Hint[];
}

function adviceOfSolution(solution: readonly Hint[], method: Method): Advice {
  return { method, solution, hint: solution[0] ?? null, verdicts: [] };
}

export async function askAdvice(
  game: string,
  grid: Grid,
  method: Method,
  home?: Home,
  left?: AbortSignal,
): Promise<Advice> {
  if (!rulesOf(game).refill)
    return adviceOfSolution(await askCoach((coach) => coach.solution(game, grid, { method }), left), method);
  return { ...(await askCoach((coach) => coach.evaluate(game, grid, { method, home }), left)), method };
}

/** What is left of a solution after a move that follows it. */
export function adviceAfter(advice: Advice | undefined, { direction, count }: Move): Advice | undefined {
  if (!advice?.solution) return undefined;
  const followed = advice.solution.slice(0, count).filter((hint) => hint.direction === direction);
  return followed.length === count
    ? adviceOfSolution(advice.solution.slice(count), advice.method)
    : undefined;
}
