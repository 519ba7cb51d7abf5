import { type Remote, wrap } from 'comlink';
import { MissingPart } from '../fetchPart.ts';
import { areWeightsCached } from './weightsCache.ts';
import type { CoachService } from './worker.ts';

interface Connection {
  readonly coach: Remote<CoachService>;
  /** Hear of a worker that fails, since its calls would otherwise wait for ever. */
  readonly waiting: Set<(error: Error) => void>;
}

let connection: Connection | null = null;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const waiting: Connection['waiting'] = new Set();
  worker.addEventListener('error', ({ message }) => {
    worker.terminate();
    connection = null;
    for (const reject of waiting) reject(message ? new Error(message) : new MissingPart());
  });
  return { coach: wrap<CoachService>(worker), waiting };
}

/** Puts a question to the coach, whose worker starts at the first one. */
export function askCoach<T>(question: (coach: Remote<CoachService>) => Promise<T>): Promise<T> {
  connection ??= connect();
  const { coach, waiting } = connection;
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    question(coach)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** Fetches the weights ahead of need, so that they are there offline. */
export async function keepWeights(): Promise<void> {
  if (!(await areWeightsCached())) await askCoach((coach) => coach.fetchWeights());
}
