import { SIZES } from '../../engine/header.ts';
import { GAMES } from '../gameTraits.ts';
import type { Notices } from '../notices.ts';
import { Connection } from './connection.ts';
import { CurrentGames, slotOf } from './currentGames.ts';
import { OtherTabs } from './otherTabs.ts';
import { Results } from './results.ts';
import { SavedGames } from './savedGames.ts';
import { StoredValues } from './storedValues.ts';
import { setUnsaved, unsavedGame } from './unsaved.ts';

/** All that is kept on this device, and the way to tell the player when keeping it fails. */
export interface Saving {
  readonly notices: Notices;
  readonly otherTabs: OtherTabs;
  readonly connection: Connection;
  /** Settings, and which games are in progress. */
  readonly preferences: StoredValues;
  /** What the player has to practise. It is read with the first news of everything. */
  readonly progress: StoredValues;
  readonly savedGames: SavedGames;
  readonly results: Results;
  readonly currentGames: CurrentGames;
}

export async function openSaving(notices: Notices): Promise<Saving> {
  const otherTabs = new OtherTabs();
  const connection = await Connection.open(notices, () => otherTabs.hear({ about: 'everything' }));
  const preferences = new StoredValues('preferences', connection, otherTabs);
  const progress = new StoredValues('progress', connection, otherTabs);
  const savedGames = new SavedGames(connection, otherTabs, notices);
  const results = new Results(new StoredValues('facts', connection, otherTabs), savedGames);
  const currentGames = new CurrentGames(preferences, savedGames);
  const saving = { notices, otherTabs, connection, preferences, progress, savedGames, results, currentGames };
  await preferences.load();
  let looks = 0;
  otherTabs.onNews(async ({ about }) => {
    if (about !== 'everything') return;
    await catchUp(saving);
    // Not before the first board, since the first look at local storage would add a tenth to the start.
    if (looks++ === 0) await takeUpUnsaved(saving).catch(console.warn);
  });
  return saving;
}

/** Moves that the database lacked become the game in progress again, unless another was played since. */
async function takeUpUnsaved({ savedGames, currentGames, otherTabs }: Saving): Promise<void> {
  const game = unsavedGame();
  if (!game) return;
  const { header } = game.session;
  const from = currentGames.get('current', header);
  const isLatest = game.notes.updatedAt >= (savedGames.summaries?.get(from ?? '')?.updatedAt ?? 0);
  const { kept, id } = await (await import('./wholeGames.ts')).keepGame(savedGames, game);
  if (kept !== 'unsaved') setUnsaved(null);
  savedGames.publish();
  if (!isLatest) return;
  currentGames.rename(header, id);
  otherTabs.hear({ about: 'slot', slot: slotOf(header), from, to: id });
}

/** A tab that was frozen has missed the news. What it finds changed, it hears as if it had been told. */
async function catchUp({
  otherTabs,
  connection,
  preferences,
  progress,
  results,
  currentGames,
}: Saving): Promise<void> {
  const kinds = GAMES.flatMap(({ game }) => SIZES.map((size) => ({ game, size })));
  const before = kinds.map((kind) => currentGames.get('current', kind));
  await Promise.all([preferences.load(), progress.load(), results.load()]);
  for (const [index, kind] of kinds.entries()) {
    const [from = null, to] = [before[index], currentGames.get('current', kind)];
    if (from !== to) otherTabs.hear({ about: 'slot', slot: slotOf(kind), from, to });
  }
  await connection.retries.run();
}
