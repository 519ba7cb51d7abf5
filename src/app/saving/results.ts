import { signal } from '@preact/signals-core';
import { contentOf, type Fact } from '../../storage/fact.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { GAMES } from '../gameTraits.ts';
import { counts, factOf } from './factOf.ts';
import { type Result, resultsOf } from './result.ts';
import type { SavedGames } from './savedGames.ts';
import type { StoredValues } from './storedValues.ts';

function isFact(row: unknown): row is Fact {
  const { attempt, game, at, score } = Object(row);
  return (
    typeof attempt === 'string' &&
    GAMES.some((known) => known.game === game) &&
    at >= 0 &&
    Number.isSafeInteger(score)
  );
}

/** Every attempt on this device. All figures read these alone. A stored game is itself a fact: where it stands. */
export class Results {
  readonly #stored: StoredValues;
  readonly #savedGames: SavedGames;
  readonly #isRead = signal(false);
  #known: { readonly from: readonly unknown[]; readonly byId: Map<string, Result> } | undefined;

  constructor(stored: StoredValues, savedGames: SavedGames) {
    this.#stored = stored;
    this.#savedGames = savedGames;
  }

  get isLoaded(): boolean {
    return this.#isRead.value && !!this.#savedGames.summaries;
  }

  /** Those that are written down. */
  get facts(): Fact[] {
    return [...this.#stored.all.values()].filter(isFact);
  }

  /** The oldest first. */
  get all(): Result[] {
    return [...this.#byId.values()];
  }

  /** None for a game that counts for nothing. */
  of({ attempt, imported }: Pick<Summary, 'attempt' | 'imported'>): Result | undefined {
    return imported ? undefined : this.#byId.get(attempt);
  }

  /** Tells whether storage gave everything. */
  async load(): Promise<boolean> {
    const [isRead] = await Promise.all([this.#stored.load(), this.#savedGames.load()]);
    this.#isRead.value = true;
    return isRead;
  }

  add(facts: readonly Fact[]): void {
    this.#stored.setAll(facts.map((fact) => [contentOf(fact), JSON.parse(contentOf(fact))]));
  }

  /** Writes down where games stand, before anything that could change that for the worse. */
  record(games: Iterable<Summary>, found?: Pick<Fact, 'habits'>): void {
    this.add([...games].filter(counts).map((game) => ({ ...factOf(game), ...found })));
  }

  get #byId(): Map<string, Result> {
    const { summaries, changes } = this.#savedGames;
    const from = [this.#stored.all, summaries, changes];
    if (!this.#known?.from.every((part, index) => part === from[index])) {
      const standing = [...(summaries?.values() ?? [])].filter(counts).map(factOf);
      this.#known = { from, byId: resultsOf([...this.facts, ...standing].filter(isFact)) };
    }
    return this.#known.byId;
  }
}
