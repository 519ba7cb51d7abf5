import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { Mark, Notes, Summary } from '../../storage/savedGame.ts';
import { attemptOf } from '../saving/attempts.ts';
import { isWorthOffering } from '../saving/currentGames.ts';
import type { Saving } from '../saving/saving.ts';
import { bestOf, better, hasWon, resultsOfKind } from './bests.ts';

/** How the game in progress stands beside the history. */
export interface Standings {
  readonly isAssisted: ReadonlySignal<boolean>;
  /** The best that was reached alone, with this game counted in. */
  readonly best: ReadonlySignal<Mark | undefined>;
  /** Whether a win here is the first of its kind, however it comes. */
  readonly isFirstWin: ReadonlySignal<boolean>;
  /** The game that this one displaced, while it is worth offering back. */
  readonly offer: ReadonlySignal<Summary | undefined>;
}

interface InProgress {
  readonly game: ReadonlySignal<SlidingGame>;
  readonly notes: ReadonlySignal<Notes | null>;
}

export function standingsOf(play: InProgress, { savedGames, results, currentGames }: Saving): Standings {
  const id = computed(() => play.notes.value?.id);
  const attempt = computed(() => play.notes.value && attemptOf(play.notes.value));
  const isAssisted = computed(() => !!play.notes.value && !!play.game.value.session.header.assisted);
  const isYoung = computed(() => {
    const { header, cursor } = play.game.value.session;
    return !play.notes.value || currentGames.isOffering(header, cursor);
  });
  const others = computed(() =>
    resultsOfKind(results.all, play.game.value.session.header).filter(({ id }) => id !== attempt.value),
  );
  const toBeat = computed(() => bestOf(others.value, 'own'));
  const isFirstWin = computed(
    () => results.isLoaded && !play.notes.value?.imported && !others.value.some(hasWon),
  );
  const best = computed(() => {
    const notes = play.notes.value;
    return better(
      play.game.value.session.header,
      toBeat.value,
      notes?.imported ? undefined : notes?.peaks.own,
    );
  });
  const offer = computed(() => {
    if (!isYoung.value) return undefined;
    return (['current', 'previous'] as const)
      .map((role) => savedGames.summaries?.get(currentGames.get(role, play.game.value.session.header) ?? ''))
      .find((game) => isWorthOffering(game) && game?.id !== id.value);
  });
  return { isAssisted, best, isFirstWin, offer };
}
