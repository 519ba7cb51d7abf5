import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function exitOn(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** Like `try … finally`, but `cleanUp` also runs when a signal or `process.exit` ends the program. */
export async function withCleanUp(work: () => Promise<void>, cleanUp: () => void): Promise<void> {
  for (const signal of SIGNALS) process.on(signal, exitOn);
  // The outermost goes first, so a game is saved even if its terminal has gone and cannot be restored.
  process.on('exit', cleanUp);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, exitOn);
    process.off('exit', cleanUp);
    cleanUp();
  }
}
