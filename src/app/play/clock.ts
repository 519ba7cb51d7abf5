import { signal } from '@preact/signals-core';

/**
 * Playing time. Moments are on the scale of `performance.now()` and of an event's `timeStamp`, so that a busy
 * page adds nothing. It sets no timer: whoever shows it asks.
 */
export class Clock {
  readonly #state = signal<{ readonly ms: number; readonly since: number | null }>({ ms: 0, since: null });

  get isRunning(): boolean {
    return this.#state.value.since !== null;
  }

  msAt(moment: number = performance.now()): number {
    const { ms, since } = this.#state.value;
    return Math.round(ms + Math.max(0, moment - (since ?? moment)));
  }

  /** Stops the clock at a time. */
  set(ms: number): void {
    this.#state.value = { ms, since: null };
  }

  run(shouldRun: boolean, moment: number = performance.now()): void {
    if (shouldRun === this.isRunning) return;
    this.#state.value = { ms: this.msAt(moment), since: shouldRun ? moment : null };
  }
}
