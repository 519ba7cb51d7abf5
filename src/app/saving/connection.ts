import { Store } from '../../storage/store.ts';
import { say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';
import type { Notices } from '../notices.ts';

/** Some browsers never answer a request to open a database. */
const OPEN_TIMEOUT_MS = 5000;

const TROUBLES: Readonly<Record<string, FirstMessageId>> = {
  QuotaExceededError: 'notice.storageFull',
  VersionError: 'notice.storageLater',
};

/** The app's way to storage, which may be missing or fail. */
export class Connection {
  readonly #notices: Notices;
  #store: Store | null = null;
  #hasToldOfTrouble = false;
  #hasAskedToPersist = false;

  static async open(notices: Notices): Promise<Connection> {
    const connection = new Connection(notices);
    await connection.#connect().catch((error) => connection.report(error));
    return connection;
  }

  private constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** Rejects when there is no storage. It starts `work` before it returns, so a save leaves at once. */
  async use<T>(work: (store: Store) => Promise<T>): Promise<T> {
    if (!this.#store) throw new Error('there is no storage');
    try {
      return await work(this.#store);
    } catch (error) {
      // Browsers drop the connections of pages that sleep for long.
      if (nameOf(error) !== 'InvalidStateError') throw error;
      return work(await this.#connect());
    }
  }

  /** Like `use`, but a failure is reported and gives `null`. */
  attempt<T>(work: (store: Store) => Promise<T>): Promise<T | null> {
    return this.use(work).catch((error) => {
      this.report(error);
      return null;
    });
  }

  /** Tells the player, once, that storage fails. */
  report(error: unknown): void {
    if (this.#hasToldOfTrouble) return;
    this.#hasToldOfTrouble = true;
    this.#notices.show({
      text: () => say(TROUBLES[nameOf(error)] ?? 'notice.storageDenied'),
      isSticky: true,
    });
  }

  /** Asks the browser not to evict the games when the disk runs low. */
  persist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // A refusal changes nothing: saves go on, and a backup is the remedy either way.
    globalThis.navigator?.storage?.persist?.().catch(() => false);
  }

  async #connect(): Promise<Store> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('storage did not answer')), OPEN_TIMEOUT_MS);
    });
    this.#store = await Promise.race([Store.open(), timeout]).finally(() => clearTimeout(timer));
    return this.#store;
  }
}

export function nameOf(error: unknown): string {
  return (error as Partial<Error> | null)?.name ?? '';
}
