import { signal } from '@preact/signals-core';

/** Playing time. It sets no timer: whoever shows it asks. */
export class Clock {
  readonly #state = signal<{ readonly ms: number; readonly since: number | null }>({ ms: 0, since: null });

  get ms(): number {
    const { ms, since } = this.#state.value;
    return Math.round(since === null ? ms : ms + performance.now() - since);
  }

  get isRunning(): boolean {
    return this.#state.value.since !== null;
  }

  /** Stops the clock at a time. */
  set(ms: number): void {
    this.#state.value = { ms, since: null };
  }

  run(shouldRun: boolean): void {
    if (shouldRun === this.isRunning) return;
    this.#state.value = { ms: this.ms, since: shouldRun ? performance.now() : null };
  }
}
