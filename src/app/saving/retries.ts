import { signal } from '@preact/signals-core';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

/** The writes that storage would not take. Each is tried again until it lands, and then takes itself off. */
export class Retries {
  readonly #writes = new Map<string, () => Promise<unknown>>();
  readonly #isEmpty = signal(true);
  readonly #onAllStored: () => void;
  #running: Promise<void> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitMs = FIRST_WAIT_MS;

  constructor(onAllStored: () => void) {
    this.#onAllStored = onAllStored;
  }

  get isEmpty(): boolean {
    return this.#isEmpty.value;
  }

  /** It goes last, so that one write that never fits holds up no other. */
  add(key: string, write: () => Promise<unknown>): void {
    this.#writes.delete(key);
    this.#writes.set(key, write);
    this.#isEmpty.value = false;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#waitMs = Math.min(2 * this.#waitMs, LONGEST_WAIT_MS);
      void this.run();
    }, this.#waitMs);
  }

  remove(key: string): void {
    if (!this.#writes.delete(key) || this.#writes.size > 0) return;
    this.#isEmpty.value = true;
    this.#onAllStored();
  }

  /** Tries them in turn, up to the first that fails. */
  run(): Promise<void> {
    this.#running ??= this.#runEach().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  async #runEach(): Promise<void> {
    for (const [key, write] of this.#writes) {
      await write();
      if (this.#writes.has(key)) return;
    }
  }
}
