// Only the commands that need the coach import this file, and only when they run.
import { create2048Adviser } from '../coach/2048/adviser.ts';
import type { Adviser } from '../coach/adviser.ts';
import { createFifteenAdviser } from '../coach/fifteen/adviser.ts';
import { createFifteenSolver, type ImprovingSolver } from '../coach/fifteen/solver.ts';
import type { Rules } from '../engine/rules.ts';
import { rulesFifteen } from '../games/fifteen/rules.ts';
import { load2048Coach } from '../modules/coach.ts';

export { load2048Coach };

/** Builds its tables when a board needs them, so a 3×3 never waits for those of 4×4. */
export function createSolver(): ImprovingSolver {
  return createFifteenSolver(() => performance.now());
}

export async function loadAdviser(rules: Rules): Promise<Adviser> {
  return rules === rulesFifteen
    ? createFifteenAdviser(createSolver())
    : create2048Adviser(await load2048Coach());
}
