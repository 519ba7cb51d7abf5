import type { Networks } from '../coach/2048/search/searches.ts';
import type { Adviser } from '../coach/adviser.ts';
import { adviserOf, coachOf } from '../coach/catalogue.ts';
import type { ReviewMethod } from '../coach/fifteen/method.ts';
import { createFifteenSolver, type ImprovingSolver } from '../coach/fifteen/solver.ts';
import type { Session } from '../engine/session.ts';
import { loadBigNetwork, loadSmallJudges } from './networks.ts';

const loadBig = once(() => loadBigNetwork());
const loadSmall = once(() => loadSmallJudges());

export async function loadNetworks(): Promise<Networks> {
  const [big, small] = await Promise.all([loadBig(), loadSmall()]);
  return { big, small };
}

/** Builds its tables when a board needs them, so a 3×3 never waits for those of 4×4. */
export function createSolver(): ImprovingSolver {
  return createFifteenSolver(() => performance.now());
}

/** Reads no more than the review of this game needs. Tiles only grow, so its last board tells. */
export async function loadReviewer(
  { header: { game }, grid }: Session,
  method?: ReviewMethod,
): Promise<Adviser> {
  const roles = coachOf(game).networks(grid);
  const [big, small] = await Promise.all([roles.big ? loadBig() : null, roles.small ? loadSmall() : null]);
  return adviserOf(game, { big, small, solver: createSolver() }, { method });
}

/** Loads at the first call and keeps the result. A failed load is tried again at the next. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
