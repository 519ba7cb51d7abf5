import { type Coach2048, create2048Coach } from '../coach/2048/coach.ts';
import { decodeNetwork } from '../coach/2048/weightsFile.ts';
import { createFifteenSolver, type FifteenSolver, prepareFifteenTables } from '../coach/fifteen/solver.ts';
import { readWeights } from './weights.ts';

export type { Coach2048 } from '../coach/2048/coach.ts';
export type { RankedMove } from '../coach/2048/rankedMove.ts';
export type { FifteenMethod } from '../coach/fifteen/method.ts';
export type { FifteenSolver, Solution } from '../coach/fifteen/solver.ts';
export type { Level } from '../coach/levels.ts';

let coach: Promise<Coach2048> | undefined;
let solver: FifteenSolver | undefined;

/** The 2048 coach with its trained network. The weights are read once; a failed load can be tried again. */
export function load2048Coach(): Promise<Coach2048> {
  coach ??= readWeights()
    .then(decodeNetwork)
    .then(create2048Coach)
    .catch((error: unknown) => {
      coach = undefined;
      throw error;
    });
  return coach;
}

/** The Fifteen solver. The first call builds its 4×4 tables. */
export async function loadFifteenSolver(): Promise<FifteenSolver> {
  prepareFifteenTables();
  solver ??= { solve: createFifteenSolver(() => performance.now()).solve };
  return solver;
}
