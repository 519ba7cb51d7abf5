import { DATABASE_NAME } from '../../src/storage/schema.ts';
import type { Driver } from './driver.ts';

/** Runs `work` on each store of games in one transaction of the page's, and gives what it returns. */
function inStores(browser: Driver, work: string): Promise<string> {
  return browser.evaluate(`new Promise((resolve, reject) => {
    indexedDB.open('${DATABASE_NAME}').onsuccess = ({ target: { result: database } }) => {
      const names = ['games', 'segments'];
      const transaction = database.transaction(names, 'readwrite');
      const asked = names.map((name, index) => (${work})(transaction.objectStore(name), index));
      transaction.oncomplete = () => resolve(JSON.stringify(asked.map((all) => all.map(({ result }) => result))));
      transaction.onabort = () => reject(transaction.error);
      database.close();
    };
  })`);
}

export function copyStoredGames(browser: Driver): Promise<string> {
  return inStores(browser, '(store) => [store.getAllKeys(), store.getAll()]');
}

/** Puts a copy back, and the open page hears nothing of it. */
export async function putStoredGames(browser: Driver, copy: string): Promise<void> {
  await inStores(
    browser,
    `(store, index) => {
      const [keys, rows] = ${copy}[index];
      return [store.clear(), ...keys.map((key, row) => store.put(rows[row], key))];
    }`,
  );
}
