import { isOutdated, soundGameRow } from './rows.ts';
import { type RawGame, salvage } from './salvage.ts';
import type { SavedGame } from './savedGame.ts';
import { notesFromVersion1 } from './upgradeNotes.ts';

/** The game in rows that are outdated, damaged or both. `sound` is what they hold if they are not damaged. */
export function mend(raw: RawGame, sound: SavedGame | null): SavedGame | null {
  const game = sound ?? salvage(raw, Date.now());
  const row = soundGameRow(raw.record);
  // Notes that were lost are made up from the moves, like those that version 1 did not keep.
  return game && (!row || isOutdated(row)) ? { ...game, notes: notesFromVersion1(game) } : game;
}
