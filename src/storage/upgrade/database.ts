import { type IDBPTransaction, unwrap } from 'idb';
import { isSoundFact } from '../backupValues.ts';
import { contentOf } from '../fact.ts';
import { gameFrom, gameRow, isFromLaterRelease, soundGameRow } from '../rows.ts';
import { salvage } from '../salvage.ts';
import { keysOf, upgradeStores } from '../schema.ts';
import { converted } from './convert.ts';
import type { OldGame } from './oldValues.ts';
import { notesFromVersion1 } from './version1.ts';

/** Brings a database of version 1 to 3 up to date, in the one transaction of its upgrade: wholly or not at all. */
export async function convertDatabase(
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
  version: number,
): Promise<void> {
  const entriesOf = async <Key>(name: string, range?: IDBKeyRange): Promise<[Key, unknown][]> => {
    if (!transaction.objectStoreNames.contains(name)) return [];
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key as Key, values[index]]);
  };
  const valuesOf = async (name: string): Promise<Record<string, unknown>> =>
    Object.fromEntries(await entriesOf<string>(name));
  const [preferences, progress, results] = await Promise.all([
    valuesOf('preferences'),
    valuesOf('progress'),
    valuesOf('results'),
  ]);

  const found = await Promise.all(
    (await entriesOf<[string, string]>('games')).map(async ([key, record]) => {
      const row = isFromLaterRelease(record) ? null : soundGameRow(record);
      if (!row?.game) return [];
      const rows = await entriesOf<[string, number]>('segments', keysOf(row.id));
      const segments = rows.map(([, segment]) => segment);
      const sound = gameFrom(record, segments);
      const raw = { id: row.id, record, segments, segmentIndexes: rows.map(([[, index]]) => index) };
      const game = (sound ?? salvage(raw, Date.now())) as unknown as OldGame | null;
      if (!game) return [];
      return { key, session: game.session, notes: row.version === 1 ? notesFromVersion1(game) : game.notes };
    }),
  );
  const games = found.flat();
  const now = converted(games, { preferences, progress, results: Object.values(results) });

  upgradeStores(unwrap(transaction.db) as IDBDatabase, version);
  await Promise.all([
    ...games.map(({ key }, index) =>
      transaction.objectStore('games').put(gameRow(key[0], now.games[index] ?? null), key),
    ),
    ...now.facts
      .filter(isSoundFact)
      .map((fact) => transaction.objectStore('facts').put(fact, contentOf(fact))),
    ...Object.keys(progress)
      .filter((key) => !(key in now.progress))
      .map((key) => transaction.objectStore('progress').delete(key)),
  ]);
}
