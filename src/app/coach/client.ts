import { signal } from '@preact/signals-core';
import type { Remote } from 'comlink';
import type { Grid } from '../../board/grid.ts';
import type { Hint } from '../../coach/adviser.ts';
import type { Question } from '../../coach/answer.ts';
import type { Approach } from '../../coach/approach.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Move } from '../../engine/events.ts';
import { connectWorker, type WorkerConnection } from '../connectWorker.ts';
import { coachAnswers } from './answers.ts';
import { takingOverReviews } from './openReviews.ts';
import { areJudgesCached, areWeightsCached } from './weightsCache.ts';
import type { CoachService } from './worker.ts';

/** A question that takes longer than this may be waiting for a file. */
const PATIENCE_MS = 500;
/** A worker that does not respond for this long is in the middle of long work. */
const SILENCE_MS = 250;
const REPLACED = new Error('the worker was ended for the sake of another question');

type Ask<T> = (coach: Remote<CoachService>) => Promise<T>;

/** Whether an answer is taking long enough to say so. */
export const isCoachSlow = signal(false);
/** Whether an answer is held up by the download of the coach's weights. */
export const isCoachDownloading = signal(false);

let connection: WorkerConnection<CoachService> | undefined;
let questions = 0;

/** The worker starts at the first question, and again after it has failed or been ended. */
function connect(): WorkerConnection<CoachService> {
  if (!connection || connection.isStopped) {
    connection = connectWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }
  return connection;
}

/** A search cannot be interrupted, so its worker is ended. One that only waits for a download is spared. */
function endIfBusy(worker: WorkerConnection<CoachService>, left: AbortSignal): () => void {
  let isSilent = false;
  const timer = setInterval(() => {
    if (isSilent) return worker.stop(REPLACED);
    if (!left.aborted) return;
    isSilent = true;
    worker
      .ask((coach) => coach.isWaitingForDownload())
      .then(
        () => (isSilent = false),
        () => undefined,
      );
  }, SILENCE_MS);
  return () => clearInterval(timer);
}

/** A question that is still wanted when its worker is ended goes to the next one. */
async function askWorker<T>(question: Ask<T>, left?: AbortSignal): Promise<T> {
  for (;;) {
    left?.throwIfAborted();
    const worker = connect();
    const stopWatching = left && endIfBusy(worker, left);
    try {
      return await worker.ask((coach) => question(takingOverReviews(coach)));
    } catch (error) {
      if (error !== REPLACED) throw error;
    } finally {
      stopWatching?.();
    }
  }
}

/** `left` tells that nobody wants the answer any more. Long work on it then ends, and it rejects. */
export async function askCoach<T>(question: Ask<T>, left?: AbortSignal): Promise<T> {
  const timer = setTimeout(async () => {
    isCoachSlow.value = true;
    const isWaiting = await connect()
      .ask<boolean>((coach) => coach.isWaitingForDownload())
      .catch(() => false);
    isCoachDownloading.value = isWaiting && questions > 0;
  }, PATIENCE_MS);
  questions++;
  try {
    const answer = await askWorker(question, left);
    coachAnswers.value++;
    return answer;
  } finally {
    clearTimeout(timer);
    if (--questions === 0) isCoachSlow.value = isCoachDownloading.value = false;
  }
}

/** `null` when there is no move to make. */
export async function askHint(
  game: string,
  grid: Grid,
  question: Omit<Question, 'only'>,
  left?: AbortSignal,
): Promise<Hint | null> {
  return (await askCoach((coach) => coach.evaluate(game, grid, { ...question, only: 'hint' }), left)).hint;
}

/** The verdict on one legal move. */
export async function askVerdict(
  game: string,
  grid: Grid,
  move: Move,
  approach: Approach,
): Promise<MoveReview> {
  const { verdicts } = await askCoach((coach) => coach.evaluate(game, grid, { ...approach, only: move }));
  return verdicts[0] as MoveReview;
}

/** Fetches the big network ahead of need, so that it is there offline. */
export async function keepWeights(): Promise<void> {
  if (!(await areWeightsCached())) await askWorker((coach) => coach.fetchWeights());
}

/** The same for the small judges, which are all that a hobbyist's review needs. */
export async function keepJudges(): Promise<void> {
  if (!(await areJudgesCached())) await askWorker((coach) => coach.fetchJudges());
}
