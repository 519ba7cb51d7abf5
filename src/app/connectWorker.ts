import { type Remote, wrap } from 'comlink';
import { MissingPart } from './fetchPart.ts';

export interface WorkerConnection<Service> {
  /** Rejects when the worker fails or is stopped, where a bare call would wait for ever. */
  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer>;
  stop(reason?: Error): void;
  readonly isStopped: boolean;
}

export function connectWorker<Service>(worker: Worker): WorkerConnection<Service> {
  const service = wrap<Service>(worker);
  const waiting = new Set<(reason: Error) => void>();
  let stopReason: Error | null = null;
  const stop = (reason: Error = new DOMException('stopped', 'AbortError')): void => {
    worker.terminate();
    stopReason = reason;
    for (const reject of waiting) reject(reason);
  };
  // Only a script that did not load fails without a message.
  worker.addEventListener('error', ({ message }) => stop(message ? new Error(message) : new MissingPart()));
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (stopReason) return reject(stopReason);
        waiting.add(reject);
        question(service)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop,
    get isStopped() {
      return stopReason !== null;
    },
  };
}
