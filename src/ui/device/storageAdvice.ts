import { computed, effect, untracked } from '@preact/signals-core';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { losesStorageWhenUnused } from './platform.ts';

const TOLD = 'told/storage';
/** With this many moves, or one result, a player has something to lose. */
const MOVES_WORTH_KEEPING = 50;

/** Tells a Safari player, once, how to keep their games. */
export function adviseOnStorage({ preferences, savedGames, play, notices, navigation }: Page): void {
  if (!losesStorageWhenUnused()) return;
  const isDue = computed(() => {
    if (preferences.get(TOLD) || !play.notes.value) return false;
    const games = [...(savedGames.summaries?.values() ?? [])].filter(({ imported }) => !imported);
    const moves = games.reduce((sum, { length }) => sum + length, 0);
    return moves >= MOVES_WORTH_KEEPING || games.some(({ canMove }) => !canMove);
  });
  const advise = (): void => {
    preferences.set(TOLD, true);
    const action = { label: () => say('files.backup'), run: () => navigation.openSheet('files') };
    notices.show({ text: () => say('install.advice'), action, stays: 'until dismissed' });
  };
  effect(() => {
    if (isDue.value) untracked(advise);
  });
}
