import { signal } from '@preact/signals-core';
import { freshSeed } from '../../modules/freshSeed.ts';
import { type SavedGame, type Summary, summaryOf } from '../../storage/savedGame.ts';
import type { Found, Write } from '../../storage/store.ts';
import { say } from '../../text/firstWords.ts';
import type { Notices } from '../notices.ts';
import { changesSince } from './changesSince.ts';
import { type Connection, nameOf } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';

/** Every game on this device. Those that storage would not take are held in memory. */
export class SavedGames {
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #notices: Notices;
  readonly #unsaved = new Map<string, SavedGame | null>();
  readonly #deferred = new Map<string, () => void>();
  readonly #toldOf = new Set<string>();
  readonly #writer = freshSeed();
  readonly #edition = signal(0);
  #summaries = new Map<string, Summary>();
  #writes = 0;
  #loading: Promise<void> | null = null;

  constructor(connection: Connection, otherTabs: OtherTabs, notices: Notices) {
    this.#otherTabs = otherTabs;
    this.#connection = connection;
    this.#notices = notices;
    otherTabs.onNews((news) => {
      if (news.about === 'game') void this.#refresh(news.id);
      if (news.about === 'everything' && this.#loading) this.#loading = this.#list();
    });
  }

  /** The summaries, or `null` until they are loaded. A reader is not woken by every move. */
  get summaries(): ReadonlyMap<string, Summary> | null {
    return this.#edition.value > 0 ? this.#summaries : null;
  }

  /** Kept apart from opening, so that a long history never delays the first board. */
  async load(): Promise<ReadonlyMap<string, Summary>> {
    this.#loading ??= this.#list();
    await this.#loading;
    return this.#summaries;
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
      this.#notices.show({
        text: () => say(found.condition === 'later' ? 'notice.laterGame' : damage),
        isSticky: true,
      });
    }
    return found;
  }

  /** The latest of a game. Its revision is `null` when storage does not hold that. */
  async read(id: string): Promise<{ game: SavedGame; revision: string | null } | null> {
    const found = await this.readStored(id).catch((error) => this.#connection.report(error));
    const game = this.#unsaved.has(id) ? this.#unsaved.get(id) : found?.game;
    return game ? { game, revision: this.#unsaved.has(id) ? null : (found?.revision ?? null) } : null;
  }

  /** Rejects on a stale revision, and when storage fails; then the game is held in memory. */
  async write(write: Write): Promise<void> {
    const { id, game } = write;
    this.#summarise(id, game);
    try {
      await this.#connection.use((store) => store.write(write));
    } catch (error) {
      if (nameOf(error) !== 'ConstraintError') this.hold(id, game, error);
      throw error;
    }
    this.#unsaved.delete(id);
    this.#otherTabs.tell({ about: 'game', id });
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

  /** Keeps a game that storage would not take, for as long as the page lives. */
  hold(id: string, game: SavedGame | null, error: unknown): void {
    this.#unsaved.set(id, game);
    this.#summarise(id, game);
    this.#connection.report(error);
  }

  /** Stores a whole game, or with `null` deletes it, over whatever has its id. */
  async put(id: string, game: SavedGame | null): Promise<void> {
    try {
      const found = await this.readStored(id);
      if (found?.condition === 'later') return;
      await this.write({ id, game, replaces: found?.revision ?? null, revision: this.nextRevision() });
    } catch (error) {
      // A stale revision means that another tab is playing this game, and its moves come first.
      if (nameOf(error) === 'ConstraintError') await this.#refresh(id);
      else this.hold(id, game, error);
    }
  }

  /** Wakes the readers of `summaries`. */
  publish(): void {
    if (this.#edition.peek() > 0) this.#edition.value++;
  }

  /** Lists a game as storage has it, whatever this tab last tried to write. */
  settle(id: string, stored: SavedGame | null): void {
    this.#unsaved.delete(id);
    this.#summarise(id, stored);
    this.publish();
  }

  #summarise(id: string, game: SavedGame | null): void {
    if (game) this.#summaries.set(id, summaryOf(game));
    else this.#summaries.delete(id);
  }

  async #refresh(id: string): Promise<void> {
    this.#summarise(id, (await this.read(id))?.game ?? null);
    this.publish();
  }

  async #list(): Promise<void> {
    const before = new Map(this.#summaries);
    const { summaries = [], unsound = [] } = (await this.#connection.attempt((store) => store.list())) ?? {};
    const meanwhile = changesSince(before, this.#summaries);
    this.#summaries = new Map([...summaries.map((summary) => [summary.id, summary] as const), ...meanwhile]);
    for (const [id, game] of this.#unsaved) this.#summarise(id, game);
    for (const id of unsound) await this.#refresh(id);
    this.#edition.value++;
  }
}
