import { Store } from '../../storage/store.ts';
import type { Notices } from '../notices.ts';

/** What one tab tells the others. */
export type News =
  | { readonly about: 'game'; readonly id: string }
  | { readonly about: 'preference'; readonly key: string; readonly value: unknown }
  | {
      readonly about: 'slot';
      readonly slot: string;
      readonly from: string | null;
      readonly to: string | null;
    }
  | { readonly about: 'everything' };

/** Some browsers never answer a request to open a database. */
const OPEN_TIMEOUT_MS = 5000;

const KEEP_A_COPY = 'You can play on, and keep new games by exporting them from History.';
const TROUBLES: Readonly<Record<string, string>> = {
  QuotaExceededError: `Storage is full, so moves are not being saved. ${KEEP_A_COPY}`,
  VersionError: `Your saved games are from a later version of Tileslide and were left untouched. ${KEEP_A_COPY}`,
};
const DENIED = `This browser is not letting Tileslide save. ${KEEP_A_COPY}`;

/** The app's way to storage, which may be missing or fail, and to the other tabs that share it. */
export class Vault {
  readonly #notices: Notices;
  readonly #channel = new BroadcastChannel('tileslide');
  readonly #listeners = new Set<(news: News) => void>();
  #store: Store | null = null;
  #hasToldOfTrouble = false;
  #hasAskedToPersist = false;

  static async open(notices: Notices): Promise<Vault> {
    const vault = new Vault(notices);
    await vault.#connect().catch((error) => vault.report(error));
    return vault;
  }

  private constructor(notices: Notices) {
    this.#notices = notices;
    this.#channel.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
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
    this.#notices.show({ text: TROUBLES[nameOf(error)] ?? DENIED, isSticky: true });
  }

  /** Asks the browser not to evict the games when the disk runs low. */
  persist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // A refusal changes nothing: saves go on, and a backup is the remedy either way.
    globalThis.navigator?.storage?.persist?.().catch(() => false);
  }

  tell(news: News): void {
    this.#channel.postMessage(news);
  }

  hear(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }

  onNews(listener: (news: News) => void): void {
    this.#listeners.add(listener);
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
