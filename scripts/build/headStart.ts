// The page gets the text of these functions, so they can use nothing but their arguments.
import { minifySync, type Plugin } from 'vite';
import { FIRST_KIND, type Kind } from '../../src/app/gameTraits.ts';
import type { ReadAhead } from '../../src/storage/readAhead.ts';
import { createStores, DATABASE_NAME, DATABASE_VERSION } from '../../src/storage/schema.ts';

/** Opens the database, or creates it, and reads what the first board needs. */
function readStorage(name: string, version: number, create: typeof createStores, first: Kind): void {
  const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = (event) => reject(event.preventDefault());
    });

  const read = async (): Promise<ReadAhead> => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => create(opening.result);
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
    const game = preferences.get('game') ?? first.game;
    const id = preferences.get(`current/${game}/${preferences.get(`size/${game}`) ?? first.size}`);
    if (typeof id !== 'string') return { connection, preferences, game: null };
    const range = IDBKeyRange.bound([id, 0], [id, []]);
    const [[keys, [record]], [segmentKeys, segments]] = await Promise.all([
      entriesOf<[string, string]>('games', range),
      entriesOf<[string, number]>('segments', range),
    ]);
    return { connection, preferences, game: { id, keys, record, segments, segmentKeys } };
  };
  globalThis.readAhead = read().catch(() => null);
}

/** A first layout costs several later ones, so a first visit does one, unseen, while it waits for the network. */
function rehearseLayout(): void {
  if (navigator.serviceWorker?.controller) return;
  const { content } = document.querySelector('template#screen') as HTMLTemplateElement;
  const screen = document.body.appendChild(document.importNode(content.firstElementChild as Element, true));
  screen.getBoundingClientRect();
  screen.remove();
}

/** Work that the page can do while the app's script is on its way. */
export function headStart(): Plugin {
  const read = `(${readStorage})("${DATABASE_NAME}", ${DATABASE_VERSION}, ${createStores}, ${JSON.stringify(FIRST_KIND)})`;
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'script', children: minifySync('read.js', read).code, injectTo: 'head' },
      { tag: 'script', children: `(${rehearseLayout})()`, injectTo: 'body' },
    ],
  };
}
