import { signal } from '@preact/signals-core';
import { changesSince } from './changesSince.ts';
import type { Connection } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';

/** Small stored values: settings, and which game is in progress. Readers check what they get. */
export class Preferences {
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #values = signal<ReadonlyMap<string, unknown>>(new Map());

  static async open(connection: Connection, otherTabs: OtherTabs): Promise<Preferences> {
    const preferences = new Preferences(connection, otherTabs);
    await preferences.#load();
    return preferences;
  }

  private constructor(connection: Connection, otherTabs: OtherTabs) {
    this.#otherTabs = otherTabs;
    this.#connection = connection;
    otherTabs.onNews((news) => {
      if (news.about === 'preference') this.#remember(news.key, news.value);
      if (news.about === 'everything') void this.#load();
    });
  }

  get all(): ReadonlyMap<string, unknown> {
    return this.#values.value;
  }

  get(key: string): unknown {
    return this.#values.value.get(key);
  }

  set(key: string, value: unknown): void {
    if (this.#values.peek().get(key) === value) return;
    this.#remember(key, value);
    void this.#connection.attempt((store) => store.setPreference(key, value));
    this.#otherTabs.tell({ about: 'preference', key, value });
  }

  #remember(key: string, value: unknown): void {
    this.#values.value = new Map(this.#values.peek()).set(key, value);
  }

  async #load(): Promise<void> {
    const before = this.#values.peek();
    const stored = await this.#connection.attempt((store) => store.preferences());
    if (!stored) return;
    const meanwhile = changesSince(before, this.#values.peek());
    this.#values.value = new Map([...before, ...stored, ...meanwhile]);
  }
}
