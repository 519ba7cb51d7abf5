import { USUAL_SIZE } from '../../engine/header.ts';
import { Session } from '../../engine/session.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import type { FifteenSolver } from './solver.ts';

/** A yardstick for a 4×4 seed: the length of its shortest solution. */
export function parOfFifteen(seed: string, solver: FifteenSolver): number {
  const session = new Session(rulesFifteen, { size: USUAL_SIZE, seed });
  session.start();
  return solver.solve(session.grid, { timeLimitMs: Infinity }).moves.length;
}
