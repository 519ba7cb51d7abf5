import type { Remote } from 'comlink';
import { connectWorker, type WorkerConnection } from '../connectWorker.ts';
import { areWeightsCached } from './weightsCache.ts';
import type { CoachService } from './worker.ts';

let coach: WorkerConnection<CoachService> | undefined;

/** Puts a question to the coach, whose worker starts at the first one, and again after it has failed. */
export function askCoach<T>(question: (coach: Remote<CoachService>) => Promise<T>): Promise<T> {
  if (!coach || coach.isStopped) {
    coach = connectWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }
  return coach.ask(question);
}

/** Fetches the weights ahead of need, so that they are there offline. */
export async function keepWeights(): Promise<void> {
  if (!(await areWeightsCached())) await askCoach((coach) => coach.fetchWeights());
}
