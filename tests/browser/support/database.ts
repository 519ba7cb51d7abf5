/** Replaces the database with these stores' entries, laid out as ours are. The app must not be open. */
export async function plantDatabase(player, stores, version = 4) {
  await player.page.goto(`${player.url}licences.txt`);
  await player.page.evaluate(
    async ({ stores, version }) => {
      indexedDB.deleteDatabase('tileslide');
      const request = indexedDB.open('tileslide', version);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { autoIncrement: name === 'damaged' });
          if (name === 'games') store.createIndex('id', 'id', { unique: true });
          for (const [key, value] of entries) store.put(value, key);
        }
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    },
    { stores, version },
  );
}

/** Every entry of every store. */
export function dumpDatabase({ page }) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tileslide'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return stores;
  });
}
