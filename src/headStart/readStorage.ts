// An entry of its own, inline in the page's head. It opens the database and reads what the first board needs.
import { FIRST_KIND } from '../app/gameTraits.ts';
import type { ReadAhead } from '../storage/readAhead.ts';
import { DATABASE_NAME, DATABASE_VERSION, keysOf, upgradeStores } from '../storage/schema.ts';

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => reject(event.preventDefault());
  });
}

async function read(): Promise<ReadAhead> {
  const opening = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
  opening.onupgradeneeded = ({ oldVersion }) =>
    // Only the app can convert what an earlier release stored.
    oldVersion > 0 ? opening.transaction?.abort() : upgradeStores(opening.result, 0);
  const connection = await resultOf(opening);
  connection.onversionchange = () => connection.close();
  const transaction = connection.transaction(['preferences', 'games', 'segments']);
  const entriesOf = <Key>(store: string, range?: IDBKeyRange): Promise<[Key[], unknown[]]> =>
    Promise.all([
      resultOf(transaction.objectStore(store).getAllKeys(range)) as Promise<Key[]>,
      resultOf(transaction.objectStore(store).getAll(range)),
    ]);

  const [names, values] = await entriesOf<string>('preferences');
  const preferences = new Map(names.map((key, index) => [key, values[index]]));
  // A guess. The app asks by id, and reads for itself if it wants another game.
  const game = preferences.get('game') ?? FIRST_KIND.game;
  const id = preferences.get(`current/${game}/${preferences.get(`size/${game}`) ?? FIRST_KIND.size}`);
  if (typeof id !== 'string') return { connection, preferences, game: null };
  const [[keys, [record]], [segmentKeys, segments]] = await Promise.all([
    entriesOf<[string, string]>('games', keysOf(id)),
    entriesOf<[string, number]>('segments', keysOf(id)),
  ]);
  return { connection, preferences, game: { id, keys, record, segments, segmentKeys } };
}

globalThis.readAhead = read().catch(() => null);
