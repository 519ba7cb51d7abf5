import { adoptDatabase, type Database, openDatabase } from './database.ts';
import { type ReadAhead, type StoredGame, takeReadAhead } from './readAhead.ts';
import { gameFrom, gameRow, isFromLaterRelease, segmentRows, soundGameRow } from './rows.ts';
import type { SavedGame, Summary } from './savedGame.ts';
import { keysOf } from './schema.ts';

export interface Found {
  /** `null` when the game was deleted, is beyond repair, or is from a later release. */
  readonly game: SavedGame | null;
  readonly revision: string;
  readonly condition: 'sound' | 'repaired' | 'later';
}

export interface Write {
  readonly id: string;
  /** `null` deletes the game. */
  readonly game: SavedGame | null;
  /** The revision that the writer last saw; `null` for a new game. */
  readonly replaces: string | null;
  readonly revision: string;
  /** How many moves are stored already. The default writes them all. */
  readonly keptMoves?: number;
}

/** The stores that hold small values by name. */
export type ValueStore = 'preferences' | 'progress' | 'facts';

export type Entries = readonly (readonly [key: string, value: unknown])[];

/** Games, facts and preferences in IndexedDB. */
export class Store {
  readonly #database: Database;
  /** The games whose moves this connection has seen stored. Any other may have gone with a cleared storage. */
  readonly #seen = new Set<string>();
  #ahead: Partial<ReadAhead>;

  static async open(): Promise<Store> {
    const ahead = await takeReadAhead();
    return ahead ? new Store(adoptDatabase(ahead.connection), ahead) : new Store(await openDatabase());
  }

  private constructor(database: Database, ahead: Partial<ReadAhead> = {}) {
    this.#database = database;
    this.#ahead = ahead;
    // It is for the first board alone, and any later reader would find it stale.
    setTimeout(() => (this.#ahead = {}));
  }

  /**
   * One transaction that fails with a `ConstraintError` unless `replaces` is the stored revision. The
   * check needs no read: deleting a stale key removes nothing, and then the unique index on `id` refuses
   * the new record. So the whole save leaves the page at once, and survives the page's sudden end.
   */
  async write({ id, game, replaces, revision, keptMoves: claimed = 0 }: Write): Promise<void> {
    this.#ahead = {};
    const keptMoves = this.#seen.has(id) ? claimed : 0;
    const transaction = this.#database.transaction(['games', 'segments'], 'readwrite', {
      durability: 'relaxed',
    });
    const games = transaction.objectStore('games');
    const segments = transaction.objectStore('segments');
    const steps: Promise<unknown>[] = [transaction.done];
    try {
      if (replaces !== null) steps.push(games.delete([id, replaces]));
      if (!game || keptMoves < game.session.length || keptMoves === 0) {
        steps.push(segments.delete(keysOf(id, game?.session.line.segments.length)));
        for (const [index, record] of game ? segmentRows(game, keptMoves) : []) {
          steps.push(segments.put(record, [id, index]));
        }
      }
      // This must come last: after `commit()`, Firefox aborts only if the last request is refused.
      steps.push(games.add(gameRow(id, game), [id, revision]));
      transaction.commit();
    } catch (error) {
      // A request that throws does not abort its transaction, and half a save must not commit.
      steps.unshift(Promise.reject(error));
      transaction.abort();
    }
    await Promise.all(steps);
    if (game) this.#seen.add(id);
    else this.#seen.delete(id);
  }

  /** Reads a game. A damaged one is set aside for export, and cut back to its last good turn. */
  async read(id: string): Promise<Found | null> {
    const {
      keys: [key],
      record,
      segments,
      segmentKeys,
    } = await this.#rowsOf(id);
    if (!key && segments.length === 0) return null;
    const revision = key?.[1] ?? '';
    if (isFromLaterRelease(record)) return { game: null, revision, condition: 'later' };
    const row = soundGameRow(record);
    const game = gameFrom(record, segments);
    if (game) this.#seen.add(id);
    if (row && (!row.game || game)) return { game, revision, condition: 'sound' };
    // Seldom needed, so it is not in the first script.
    const { salvage } = await import('./salvage.ts');
    const raw = { id, record, segments, segmentIndexes: segmentKeys.map(([, index]) => index) };
    const mended = { game: salvage(raw, Date.now()), revision: `${revision}+` };
    try {
      await this.#database.add('damaged', raw);
      await this.write({ id, ...mended, replaces: revision });
      return { ...mended, condition: 'repaired' };
    } catch {
      // Damaged rows then stay as they are, and an unknown revision keeps any save from replacing them.
      return { ...mended, revision: '', condition: 'repaired' };
    }
  }

  /** Deletes a game without leaving a row in its place. A browser allows that even when storage is full. */
  async erase(id: string): Promise<void> {
    const transaction = this.#database.transaction(['games', 'segments'], 'readwrite');
    const deletions = (['games', 'segments'] as const).map((name) =>
      transaction.objectStore(name).delete(keysOf(id)),
    );
    await Promise.all([...deletions, transaction.done]);
  }

  /** The sound games, and the ids of those that only `read` can make sense of. */
  async list(): Promise<{ summaries: Summary[]; others: string[] }> {
    const games = this.#database.transaction('games').store;
    const [keys, records] = await Promise.all([games.getAllKeys(), games.getAll()]);
    const summaries: Summary[] = [];
    const others: string[] = [];
    keys.forEach(([id], index) => {
      const record = isFromLaterRelease(records[index]) ? null : soundGameRow(records[index]);
      if (!record) others.push(id);
      else if (record.game) summaries.push(record.game.summary);
    });
    return { summaries, others };
  }

  async values(name: ValueStore): Promise<Map<string, unknown>> {
    const { preferences: ahead, ...rest } = this.#ahead;
    this.#ahead = rest;
    if (ahead && name === 'preferences') return ahead;
    const { store } = this.#database.transaction(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [key, values[index]]));
  }

  async setValues(name: ValueStore, entries: Entries): Promise<void> {
    const transaction = this.#database.transaction(name, 'readwrite');
    const put = async (): Promise<unknown> => {
      const puts = entries.map(([key, value]) => transaction.store.put(value, key));
      transaction.commit();
      return Promise.all(puts);
    };
    await Promise.all([put(), transaction.done]);
  }

  close(): void {
    this.#database.close();
  }

  damaged(): Promise<unknown[]> {
    return this.#database.getAll('damaged');
  }

  async #rowsOf(id: string): Promise<StoredGame> {
    const { game: ahead } = this.#ahead;
    if (ahead?.id === id) return ahead;
    this.#ahead = {};
    const transaction = this.#database.transaction(['games', 'segments']);
    const games = transaction.objectStore('games');
    const moves = transaction.objectStore('segments');
    const [keys, record, segments, segmentKeys] = await Promise.all([
      games.getAllKeys(keysOf(id)),
      games.get(keysOf(id)),
      moves.getAll(keysOf(id)),
      moves.getAllKeys(keysOf(id)),
      transaction.done,
    ]);
    return { id, keys, record, segments, segmentKeys };
  }
}
