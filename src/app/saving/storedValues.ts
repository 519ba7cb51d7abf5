import { signal } from '@preact/signals-core';
import type { Entries, ValueStore } from '../../storage/store.ts';
import { changesSince } from './changesSince.ts';
import type { Connection } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';

/** One store of small values by name, shared with the other tabs. Readers check what they get. */
export class StoredValues {
  readonly #store: ValueStore;
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #values = signal<ReadonlyMap<string, unknown>>(new Map());
  readonly #standIn = signal<{ readonly key: string; readonly value: unknown } | null>(null);
  readonly #unsaved = new Set<string>();

  constructor(store: ValueStore, connection: Connection, otherTabs: OtherTabs) {
    this.#store = store;
    this.#connection = connection;
    this.#otherTabs = otherTabs;
    otherTabs.onNews((news) => {
      if (news.about === 'values' && news.store === store) this.#remember(news.entries);
    });
  }

  get all(): ReadonlyMap<string, unknown> {
    return this.#values.value;
  }

  get(key: string): unknown {
    const standIn = this.#standIn.value;
    return standIn?.key === key ? standIn.value : this.#values.value.get(key);
  }

  /** Has `get` give a value that is never stored, until the key is set or the returned function is called. */
  standIn(key: string, value: unknown): () => void {
    this.#standIn.value = { key, value };
    return () => this.#endStandIn([[key, value]]);
  }

  /** `null` takes a value back. */
  set(key: string, value: unknown): void {
    this.setAll([[key, value]]);
  }

  /** In one write, however many there are. */
  setAll(entries: Entries): void {
    const values = this.#values.peek();
    const changed = entries.filter(
      ([key, value]) => JSON.stringify(values.get(key) ?? null) !== JSON.stringify(value),
    );
    if (changed.length > 0) this.#remember(changed);
    this.#endStandIn(entries);
    if (changed.length === 0) return;
    void this.#write(changed.map(([key]) => key));
    this.#otherTabs.tell({ about: 'values', store: this.#store, entries: changed });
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
    const lost = [...before.keys()].filter((key) => !stored.has(key));
    if (lost.length > 0) void this.#write(lost);
    return true;
  }

  #remember(entries: Entries): void {
    this.#values.value = new Map([...this.#values.peek(), ...entries]);
    this.#endStandIn(entries);
  }

  #endStandIn(entries: Entries): void {
    if (entries.some(([key]) => key === this.#standIn.peek()?.key)) this.#standIn.value = null;
  }

  /** Whatever storage refused before goes with them. */
  async #write(changed: readonly string[]): Promise<void> {
    const keys = [...new Set([...changed, ...this.#unsaved])];
    const entries = (): Entries => keys.map((key) => [key, this.#values.peek().get(key)]);
    try {
      await this.#connection.use((store) => store.setValues(this.#store, entries()));
      for (const key of keys) this.#unsaved.delete(key);
      if (this.#unsaved.size === 0) this.#connection.retries.remove(this.#store);
    } catch (error) {
      for (const key of keys) this.#unsaved.add(key);
      this.#connection.retries.add(this.#store, () => this.#write([]));
      this.#connection.report(error);
    }
  }
}
