export const DATABASE_NAME = 'tileslide';
export const DATABASE_VERSION = 1;

/** Lays out a new database. The build copies this function's text into the page, so it must use nothing else. */
export function createStores(database: IDBDatabase): void {
  database.createObjectStore('games').createIndex('id', 'id', { unique: true });
  database.createObjectStore('segments');
  database.createObjectStore('preferences');
  database.createObjectStore('damaged', { autoIncrement: true });
}
