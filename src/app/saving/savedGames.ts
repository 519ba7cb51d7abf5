import { signal } from '@preact/signals-core';
import { freshSeed } from '../../modules/freshSeed.ts';
import { type SavedGame, type Summary, summaryOf } from '../../storage/savedGame.ts';
import type { Found, Write } from '../../storage/store.ts';
import { say } from '../../text/firstWords.ts';
import type { Notices } from '../notices.ts';
import { changesSince } from './changesSince.ts';
import { type Connection, nameOf } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';

type Retry = () => Promise<unknown>;

/** Every game on this device. Those that storage would not take are held in memory until it does. */
export class SavedGames {
  /** Counts changes to the summaries, published or not. */
  changes = 0;
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #notices: Notices;
  /** `null` for a game that is yet to be deleted. */
  readonly #held = new Map<string, SavedGame | null>();
  readonly #deferred = new Map<string, () => void>();
  readonly #toldOf = new Set<string>();
  readonly #writer = freshSeed();
  readonly #edition = signal(0);
  #summaries = new Map<string, Summary>();
  #writes = 0;
  #listing: Promise<boolean> | null = null;

  constructor(connection: Connection, otherTabs: OtherTabs, notices: Notices) {
    this.#connection = connection;
    this.#otherTabs = otherTabs;
    this.#notices = notices;
    otherTabs.onNews((news) => {
      if (news.about === 'game') void this.#refresh(news.id).then(() => this.publish());
      if (news.about === 'everything' && this.#listing) void this.list();
    });
  }

  /** The summaries, or `null` until they are loaded. A reader is not woken by every move. */
  get summaries(): ReadonlyMap<string, Summary> | null {
    return this.#edition.value > 0 ? this.#summaries : null;
  }

  /** Kept apart from opening, so that a long history never delays the first board. */
  async load(): Promise<ReadonlyMap<string, Summary>> {
    await (this.#listing ?? this.list());
    return this.#summaries;
  }

  /** Reads the summaries afresh, and tells whether storage gave them all. */
  list(): Promise<boolean> {
    this.#listing = this.#list();
    return this.#listing;
  }

  nextRevision(): string {
    return `${this.#writer}:${++this.#writes}`;
  }

  /** A game as storage has it. Rejects when storage fails. */
  async readStored(id: string): Promise<Found | null> {
    this.flush(id);
    const found = await this.#connection.use((store) => store.read(id));
    if (found && found.condition !== 'sound' && !this.#toldOf.has(id)) {
      this.#toldOf.add(id);
      const damage = found.game ? 'notice.repaired' : 'notice.beyondRepair';
      const text = (): string => say(found.condition === 'later' ? 'notice.laterGame' : damage);
      this.#notices.show({ text, stays: 'until dismissed' });
    }
    return found;
  }

  /** A copy of a game that storage would not take. */
  readHeld(id: string): SavedGame | null {
    const held = this.#held.get(id);
    if (!held) return null;
    const session = held.session.copy();
    session.seek(held.session.cursor);
    return { session, notes: held.notes };
  }

  /** The latest of a game. Its revision is `null` when storage does not hold that. */
  async read(id: string): Promise<{ game: SavedGame; revision: string | null } | null> {
    const found = await this.readStored(id).catch((error) => this.#connection.report(error));
    const isHeld = this.#held.has(id);
    const game = isHeld ? this.readHeld(id) : found?.game;
    return game ? { game, revision: isHeld ? null : (found?.revision ?? null) } : null;
  }

  /** Rejects on a stale revision, and when storage fails; then the game is held, and `retry` called later. */
  async write(write: Write, retry: Retry): Promise<void> {
    const { id, game } = write;
    this.#summarise(id, game);
    try {
      await this.#connection.use((store) =>
        store.write(write).catch((error) => {
          // Deleting is how a player makes room.
          if (game || nameOf(error) !== 'QuotaExceededError') throw error;
          return store.erase(id);
        }),
      );
    } catch (error) {
      if (nameOf(error) !== 'ConstraintError') this.hold(id, game, error, retry);
      throw error;
    }
    this.#release(id);
    this.#otherTabs.tell({ about: 'game', id });
    // Storage works, so whatever it refused before may fit now.
    void this.#connection.retries.run();
  }

  /** Lists a game whose save is put off. `save` runs at the next `flush`, and before the game is read. */
  defer(game: SavedGame, save: () => void): void {
    this.#deferred.set(game.notes.id, save);
    this.#summarise(game.notes.id, game);
  }

  flush(id: string): void {
    const save = this.#deferred.get(id);
    this.#deferred.delete(id);
    save?.();
  }

  hold(id: string, game: SavedGame | null, error: unknown, retry: Retry): void {
    this.#held.set(id, game);
    this.#summarise(id, game);
    this.#connection.retries.add(id, retry);
    this.#connection.report(error);
  }

  /** Wakes the readers of `summaries`. */
  publish(): void {
    if (this.#edition.peek() > 0) this.#edition.value++;
  }

  /** Lists a game as storage has it, whatever this tab last tried to write. The caller publishes. */
  settle(id: string, stored: SavedGame | null): void {
    this.#release(id);
    this.#summarise(id, stored);
  }

  #release(id: string): void {
    this.#held.delete(id);
    this.#connection.retries.remove(id);
  }

  #summarise(id: string, game: SavedGame | null): void {
    this.changes++;
    if (game) this.#summaries.set(id, summaryOf(game));
    else this.#summaries.delete(id);
  }

  async #refresh(id: string): Promise<boolean> {
    try {
      const found = await this.readStored(id);
      if (!this.#held.has(id)) this.#summarise(id, found?.game ?? null);
      return true;
    } catch (error) {
      this.#connection.report(error);
      return false;
    }
  }

  async #list(): Promise<boolean> {
    const before = new Map(this.#summaries);
    const listed = await this.#connection.attempt((store) => store.list());
    if (listed) {
      const meanwhile = changesSince(before, this.#summaries);
      this.#summaries = new Map([...listed.summaries.map((game) => [game.id, game] as const), ...meanwhile]);
      for (const [id, game] of this.#held) this.#summarise(id, game);
    }
    const refreshed = await Promise.all(listed?.others.map((id) => this.#refresh(id)) ?? [false]);
    this.#edition.value++;
    return refreshed.every(Boolean);
  }
}
