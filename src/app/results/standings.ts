import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { Mark } from '../../storage/fact.ts';
import type { Notes, Summary } from '../../storage/savedGame.ts';
import { traitsOf } from '../gameTraits.ts';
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
  const attempt = computed(() => play.notes.value?.attempt);
  const ofKind = computed(() => resultsOfKind(results.all, play.game.value.session.header));
  const isRetry = computed(() => ofKind.value.some(({ id, retry }) => id === attempt.value && retry));
  const isAssisted = computed(
    () => !!play.notes.value && (!!play.game.value.session.header.assisted || isRetry.value),
  );
  const isYoung = computed(() => {
    const { header, cursor } = play.game.value.session;
    return !play.notes.value || currentGames.isOffering(header, cursor);
  });
  const isFirstWin = computed(
    () =>
      results.isLoaded &&
      !play.notes.value?.imported &&
      !ofKind.value.some((result) => result.id !== attempt.value && hasWon(result)),
  );
  const toBeat = computed(() => bestOf(ofKind.value, 'own'));
  // The results are not worked out again at every move, so the game in progress adds itself.
  const best = computed(() => {
    const { session } = play.game.value;
    const { isTimed, markOf } = traitsOf(session.header);
    const counts = play.notes.value?.imported === false && !isAssisted.value && !isTimed;
    return better(session.header, toBeat.value, counts ? markOf(session) : undefined);
  });
  const offer = computed(() => {
    if (!isYoung.value) return undefined;
    return (['current', 'previous'] as const)
      .map((role) => savedGames.summaries?.get(currentGames.get(role, play.game.value.session.header) ?? ''))
      .find((game) => isWorthOffering(game) && game?.id !== id.value);
  });
  return { isAssisted, best, isFirstWin, offer };
}
