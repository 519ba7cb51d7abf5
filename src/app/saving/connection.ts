import { Store } from '../../storage/store.ts';
import { say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';
import type { Notice, Notices } from '../notices.ts';
import { Retries } from './retries.ts';

/** Some browsers never answer a request to open a database. */
const OPEN_TIMEOUT_MS = 5000;
/** How a connection fails once the browser has dropped it: the page slept, or its storage was cleared. */
const DROPPED = ['InvalidStateError', 'UnknownError'];

const TROUBLES: Readonly<Record<string, FirstMessageId>> = {
  QuotaExceededError: 'notice.storageFull',
  VersionError: 'notice.storageLater',
};

/** The app's way to storage, which may be missing or fail. */
export class Connection {
  readonly retries = new Retries(() => this.#takeBackTrouble());
  readonly #notices: Notices;
  readonly #onReopened: () => void;
  readonly #underWay = new Set<Promise<unknown>>();
  #store: Store | null = null;
  /** Why there is no store. */
  #refusal: unknown;
  #opening: Promise<Store> | null = null;
  #trouble: (Notice & { readonly id: FirstMessageId }) | null = null;
  #hasAskedToPersist = false;

  /** `onReopened` hears that storage may now hold anything, or nothing. */
  static async open(notices: Notices, onReopened: () => void): Promise<Connection> {
    const connection = new Connection(notices, onReopened);
    const opening = connection.#open();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error('storage did not answer'));
        // It may yet, once a sleeping tab has let an upgrade through.
        opening.then(onReopened, () => undefined);
      }, OPEN_TIMEOUT_MS);
    });
    await Promise.race([opening, timeout]).catch((error) => {
      connection.#refusal = error;
      connection.report(error);
    });
    clearTimeout(timer);
    return connection;
  }

  private constructor(notices: Notices, onReopened: () => void) {
    this.#notices = notices;
    this.#onReopened = onReopened;
  }

  /** Rejects when there is no storage. It starts `work` before it returns, so a save leaves at once. */
  use<T>(work: (store: Store) => Promise<T>): Promise<T> {
    const done = this.#workOn(this.#store, work)
      .then((result) => {
        // Trouble with a read, or with opening, leaves no write whose retry would take it back.
        if (this.retries.isEmpty) this.#takeBackTrouble();
        return result;
      })
      .finally(() => this.#underWay.delete(done));
    this.#underWay.add(done);
    return done;
  }

  /** Like `use`, but a failure is reported and gives `null`. */
  attempt<T>(work: (store: Store) => Promise<T>): Promise<T | null> {
    return this.use(work).catch((error) => {
      this.report(error);
      return null;
    });
  }

  /** Waits for the writes under way, tries those that failed again, and tells whether all is stored. */
  async saveAll(): Promise<boolean> {
    await this.retries.run();
    // A write that ends may start the next.
    while (this.#underWay.size > 0) {
      await Promise.allSettled(this.#underWay);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return this.retries.isEmpty;
  }

  /** Tells the player how storage fails, once until that changes. */
  report(error: unknown): void {
    const id = TROUBLES[nameOf(error)] ?? 'notice.storageDenied';
    if (this.#trouble?.id === id) return;
    this.#takeBackTrouble();
    this.#trouble = { id, text: () => say(id), stays: 'until dismissed', isWarning: true };
    this.#notices.show(this.#trouble);
  }

  /** Asks the browser not to evict the games when the disk runs low. */
  persist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // A refusal changes nothing: saves go on, and a backup is the remedy either way.
    globalThis.navigator?.storage?.persist?.().catch(() => false);
  }

  #takeBackTrouble(): void {
    if (this.#trouble) this.#notices.dismiss(this.#trouble);
    this.#trouble = null;
  }

  async #workOn<T>(store: Store | null, work: (store: Store) => Promise<T>): Promise<T> {
    if (!store) throw this.#refusal;
    try {
      return await work(store);
    } catch (error) {
      if (!DROPPED.includes(nameOf(error))) throw error;
      if (store === this.#store) await this.#open();
      const result = await work(this.#store as Store);
      this.#onReopened();
      return result;
    }
  }

  #open(): Promise<Store> {
    this.#opening ??= Store.open()
      .then((store) => {
        this.#store?.close();
        this.#store = store;
        return store;
      })
      .finally(() => {
        this.#opening = null;
      });
    return this.#opening;
  }
}

export function nameOf(error: unknown): string {
  return (error as Partial<Error> | null)?.name ?? '';
}
