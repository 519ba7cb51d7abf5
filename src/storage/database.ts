import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  openDB,
  type StoreNames,
  unwrap,
  wrap,
} from 'idb';
import { DATABASE_NAME, DATABASE_VERSION, upgradeStores } from './schema.ts';

// Values are `unknown` because nothing read from a disk is trusted before it is checked.
interface Schema extends DBSchema {
  games: { key: [id: string, revision: string]; value: unknown; indexes: { id: string } };
  segments: { key: [id: string, index: number]; value: unknown };
  preferences: { key: string; value: unknown };
  progress: { key: string; value: unknown };
  results: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type WritableStore<Name extends StoreNames<Schema>> = IDBPObjectStore<
  Schema,
  [Name],
  Name,
  'readwrite'
>;

/** Rejects with a `VersionError`, having touched nothing, when a later release made the database. */
export async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
    upgrade: (found, version) => upgradeStores(unwrap(found) as IDBDatabase, version),
    // An open connection would hold up a later release's upgrade for as long as this tab lives.
    blocking: () => database.close(),
  });
  return database;
}

export function adoptDatabase(connection: IDBDatabase): Database {
  return wrap(connection) as Database;
}
