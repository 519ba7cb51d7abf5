import { signal } from '@preact/signals-core';
import { changesSince } from './changesSince.ts';
import type { Vault } from './connection.ts';

/** Small stored values: settings, and which game is in progress. Readers check what they get. */
export class Preferences {
  readonly #vault: Vault;
  readonly #values = signal<ReadonlyMap<string, unknown>>(new Map());

  static async open(vault: Vault): Promise<Preferences> {
    const preferences = new Preferences(vault);
    await preferences.#load();
    return preferences;
  }

  private constructor(vault: Vault) {
    this.#vault = vault;
    vault.onNews((news) => {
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
    void this.#vault.attempt((store) => store.setPreference(key, value));
    this.#vault.tell({ about: 'preference', key, value });
  }

  #remember(key: string, value: unknown): void {
    this.#values.value = new Map(this.#values.peek()).set(key, value);
  }

  async #load(): Promise<void> {
    const before = this.#values.peek();
    const stored = await this.#vault.attempt((store) => store.preferences());
    if (!stored) return;
    const meanwhile = changesSince(before, this.#values.peek());
    this.#values.value = new Map([...before, ...stored, ...meanwhile]);
  }
}
