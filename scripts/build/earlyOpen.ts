import { createStores, DATABASE_NAME, DATABASE_VERSION } from '../../src/storage/schema.ts';

function open(name: string, version: number, create: typeof createStores): void {
  try {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => create(request.result);
    request.onsuccess = () => request.result.close();
    request.onerror = (event) => event.preventDefault();
  } catch {
    // The app meets the same fault, and tells the player.
  }
}

/** A script for the page that wakes the database, or creates it, while the app's own script is on its way. */
export const EARLY_OPEN = `(${open})("${DATABASE_NAME}", ${DATABASE_VERSION}, ${createStores})`;
