import { type Coach2048, create2048Coach } from '../coach/2048/coach.ts';
import { type HabitReport, type HabitTally, reportOf } from '../coach/2048/habits/report.ts';
import { tallyOf } from '../coach/2048/habits/tally.ts';
import { REVIEW_METHODS, type ReviewMethod } from '../coach/fifteen/method.ts';
import { checkMethod, type FifteenSolver, prepareFifteenTables } from '../coach/fifteen/solver.ts';
import { type GameReview, reviewSession } from '../coach/gameReview.ts';
import { mismatch } from '../engine/inputError.ts';
import type { GameRecord } from '../engine/record.ts';
import { readRecord } from '../formats/log/log.ts';
import { createSolver, loadNetworks, loadReviewer, once } from './loadCoach.ts';

export type { Coach2048, JudgedMove, RankOptions } from '../coach/2048/coach.ts';
export type { MoveAim } from '../coach/2048/corner/aim.ts';
export type { Home } from '../coach/2048/corner/home.ts';
export type { Habit, HabitReport } from '../coach/2048/habits/report.ts';
export type { RankedMove } from '../coach/2048/search/rankedMove.ts';
export type { Reason } from '../coach/2048/verdicts/reasons.ts';
export type { Level, Method2048 } from '../coach/approach.ts';
export type { FifteenMethod, ReviewMethod } from '../coach/fifteen/method.ts';
export type { FifteenSolver, Solution } from '../coach/fifteen/solver.ts';
export type { GameReview } from '../coach/gameReview.ts';
export type { MoveReview } from '../coach/review.ts';

const loadCoach = once(async () => create2048Coach(await loadNetworks()));
let solver: FifteenSolver | undefined;

/** The 2048 coach with its trained networks. The weights are read once; a failed load can be tried again. */
export function load2048Coach(): Promise<Coach2048> {
  return loadCoach();
}

/** The Fifteen solver. The first call builds its 4×4 tables. */
export async function loadFifteenSolver(): Promise<FifteenSolver> {
  prepareFifteenTables();
  solver ??= { solve: createSolver().solve };
  return solver;
}

/**
 * Checks a game of either kind against the rules, and grades its moves. `review --json` prints the same.
 * The method is that of a Fifteen, by default the one that bills it least; 2048 has one review.
 */
export async function reviewGame(
  record: GameRecord,
  options?: { readonly method?: ReviewMethod },
): Promise<GameReview> {
  const method = options?.method;
  if (method !== undefined) checkMethod(method, REVIEW_METHODS);
  const session = readRecord(record);
  return reviewSession(await loadReviewer(session, method), session);
}

/** Which of the six habits some 4×4 games of 2048 keep, and the one to learn next. */
export async function reviewHabits(records: readonly GameRecord[]): Promise<HabitReport> {
  if (!Array.isArray(records)) throw mismatch('bad-argument', 'a list of records', records);
  const sessions = records.map((record) => readRecord(record));
  const networks = await loadNetworks();
  const tallies: HabitTally[] = [];
  for (const session of sessions)
    tallies.push(tallyOf(networks, session, { home: reportOf(tallies).home ?? undefined }));
  return reportOf(tallies);
}
