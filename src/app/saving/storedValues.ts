import { signal } from '@preact/signals-core';
import type { ValueStore } from '../../storage/store.ts';
import { changesSince } from './changesSince.ts';
import type { Connection } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';

/** One store of small values by name, shared with the other tabs. Readers check what they get. */
export class StoredValues {
  readonly #store: ValueStore;
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #values = signal<ReadonlyMap<string, unknown>>(new Map());
  readonly #unsaved = new Set<string>();

  constructor(store: ValueStore, connection: Connection, otherTabs: OtherTabs) {
    this.#store = store;
    this.#connection = connection;
    this.#otherTabs = otherTabs;
    otherTabs.onNews((news) => {
      if (news.about === 'value' && news.store === store) this.#remember(news.key, news.value);
    });
  }

  get all(): ReadonlyMap<string, unknown> {
    return this.#values.value;
  }

  get(key: string): unknown {
    return this.#values.value.get(key);
  }

  /** `null` takes a value back. */
  set(key: string, value: unknown): void {
    if (JSON.stringify(this.#values.peek().get(key) ?? null) === JSON.stringify(value)) return;
    this.#remember(key, value);
    void this.#write(key);
    this.#otherTabs.tell({ about: 'value', store: this.#store, key, value });
  }

  /** Reads the store, and tells whether it could. */
  async load(): Promise<boolean> {
    const before = this.#values.peek();
    const stored = await this.#connection.attempt((store) => store.values(this.#store));
    if (!stored) return false;
    const now = this.#values.peek();
    const unsaved = [...now].filter(([key]) => this.#unsaved.has(key));
    this.#values.value = new Map([...before, ...stored, ...changesSince(before, now), ...unsaved]);
    // Values are never deleted, so storage has been cleared.
    for (const key of before.keys()) if (!stored.has(key)) void this.#write(key);
    return true;
  }

  #remember(key: string, value: unknown): void {
    this.#values.value = new Map(this.#values.peek()).set(key, value);
  }

  async #write(key: string): Promise<void> {
    const name = `${this.#store}/${key}`;
    try {
      await this.#connection.use((store) => store.setValue(this.#store, key, this.#values.peek().get(key)));
      this.#unsaved.delete(key);
      this.#connection.retries.remove(name);
    } catch (error) {
      this.#unsaved.add(key);
      this.#connection.retries.add(name, () => this.#write(key));
      this.#connection.report(error);
    }
  }
}
