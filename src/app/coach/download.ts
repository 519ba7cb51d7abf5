const RETRY_MS = 10_000;

interface Attempt {
  readonly since: number;
  readonly done: Promise<void>;
  readonly stalled: Promise<void>;
  hasFailed: boolean;
}

/** Something that is sent for when it is first wanted, and that a question waits for only so long. */
export class Download<T> {
  /** `null` until it has arrived. */
  value: T | null = null;
  readonly #load: (onStall: () => void) => Promise<T>;
  #attempt: Attempt | undefined;
  #waiting = 0;

  constructor(load: (onStall: () => void) => Promise<T>) {
    this.#load = load;
  }

  /** Whether a question is waiting for it. */
  get isAwaited(): boolean {
    return this.#waiting > 0;
  }

  /** Ends when it has arrived or failed. A failure stands for a while, so that autoplay does not hammer. */
  fetch(): Promise<void> {
    return this.#start().done;
  }

  /** The same, but ends once it has stalled, and at the latest `patienceMs` after it was sent for. */
  async wait(patienceMs: number): Promise<void> {
    if (this.value) return;
    const { since, done, stalled } = this.#start();
    this.#waiting++;
    await Promise.race([
      done,
      stalled,
      new Promise((resolve) => setTimeout(resolve, since + patienceMs - performance.now())),
    ]);
    this.#waiting--;
  }

  #start(): Attempt {
    const last = this.#attempt;
    if (last && !(last.hasFailed && performance.now() - last.since > RETRY_MS)) return last;
    let onStall = (): void => {};
    const stalled = new Promise<void>((resolve) => (onStall = resolve));
    const attempt = {
      stalled,
      since: performance.now(),
      hasFailed: false,
      done: this.#load(onStall).then(
        (value) => {
          this.value = value;
        },
        () => {
          attempt.hasFailed = true;
        },
      ),
    };
    this.#attempt = attempt;
    return attempt;
  }
}
