import { create2048Adviser } from '../coach/2048/adviser.ts';
import { isExpertBoard } from '../coach/2048/board/expertBoard.ts';
import type { Networks } from '../coach/2048/search/searches.ts';
import type { Adviser } from '../coach/adviser.ts';
import { createFifteenAdviser } from '../coach/fifteen/adviser.ts';
import { createFifteenSolver, type ImprovingSolver } from '../coach/fifteen/solver.ts';
import type { Session } from '../engine/session.ts';
import { rulesFifteen } from '../games/fifteen/rules.ts';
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

/** Reads no more than the review of this game needs. */
export async function loadReviewer({ rules, grid }: Session): Promise<Adviser> {
  if (rules === rulesFifteen) return createFifteenAdviser(createSolver());
  return create2048Adviser(
    isExpertBoard(grid) ? await loadNetworks() : { big: null, small: await loadSmall() },
  );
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
