import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const NAME = 'tileslide';
const VERSION = 1;

// Values are `unknown` because nothing read from a disk is trusted before it is checked.
interface Schema extends DBSchema {
  games: { key: [id: string, revision: string]; value: unknown; indexes: { id: string } };
  segments: { key: [id: string, index: number]; value: unknown };
  preferences: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Rejects with a `VersionError`, having touched nothing, when a later release made the database. */
export async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('games').createIndex('id', 'id', { unique: true });
      fresh.createObjectStore('segments');
      fresh.createObjectStore('preferences');
      fresh.createObjectStore('damaged', { autoIncrement: true });
    },
    // An open connection would hold up a later release's upgrade for as long as this tab lives.
    blocking: () => database.close(),
  });
  return database;
}

/** The keys of one game, from segment `first` on. An array sorts after every number and string. */
export function keysOf(id: string, first = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, []]);
}
