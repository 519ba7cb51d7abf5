export const DATABASE_NAME = 'tileslide';

/** Step n brings a database from version n − 1 to n. A released step never changes. upgrade/ converts the rows. */
const UPGRADES: readonly ((database: IDBDatabase) => void)[] = [
  (database) => {
    database.createObjectStore('games').createIndex('id', 'id', { unique: true });
    database.createObjectStore('segments');
    database.createObjectStore('preferences');
    database.createObjectStore('damaged', { autoIncrement: true });
  },
  (database) => database.createObjectStore('progress'),
  (database) => database.createObjectStore('results'),
  (database) => {
    database.deleteObjectStore('results');
    database.createObjectStore('facts');
  },
];

export const DATABASE_VERSION = UPGRADES.length;

/** A new database is at version 0. */
export function upgradeStores(database: IDBDatabase, foundVersion: number): void {
  for (const upgrade of UPGRADES.slice(foundVersion)) upgrade(database);
}

/** The keys of one game, from segment `first` on. An array sorts after every number and string. */
export function keysOf(id: string, first = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, []]);
}
