import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap, wrap } from 'idb';
import { DATABASE_NAME, DATABASE_VERSION, upgradeStores } from './schema.ts';

// Values are `unknown` because nothing read from a disk is trusted before it is checked.
interface Schema extends DBSchema {
  games: { key: [id: string, revision: string]; value: unknown; indexes: { id: string } };
  segments: { key: [id: string, index: number]; value: unknown };
  preferences: { key: string; value: unknown };
  progress: { key: string; value: unknown };
  facts: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Rejects with a `VersionError`, having touched nothing, when a later release made the database. */
export async function openDatabase(
  convert?: (transaction: Upgrading, version: number) => Promise<void>,
): Promise<Database> {
  let needsConverter = false;
  let cause: unknown;
  try {
    const database = await openDB(DATABASE_NAME, DATABASE_VERSION, {
      upgrade(found, version, _, transaction) {
        // The request to open fails with it.
        transaction.done.catch(() => undefined);
        needsConverter = version > 0 && !convert;
        if (version === 0) upgradeStores(unwrap(found) as IDBDatabase, 0);
        else if (!convert) transaction.abort();
        else {
          transaction.addEventListener('abort', () => (cause ??= transaction.error));
          convert(transaction, version).catch((error) => {
            cause ??= error;
            if (!transaction.error) transaction.abort();
          });
        }
      },
      // An open connection would hold up a later release's upgrade for as long as this tab lives.
      blocking: () => database.close(),
    });
    return database as unknown as Database;
  } catch (error) {
    // The request itself says only that it was aborted, and not that storage is full.
    if (!needsConverter) throw cause ?? error;
    // An upgrade cannot wait for a script, and one that is needed once is not in the first.
    return openDatabase((await import('./upgrade/database.ts')).convertDatabase);
  }
}

export function adoptDatabase(connection: IDBDatabase): Database {
  return wrap(connection) as Database;
}
