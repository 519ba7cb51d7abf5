import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { Mark, Notes, Summary } from '../../storage/savedGame.ts';
import { traitsOf } from '../gameTraits.ts';
import type { CurrentGames } from '../saving/currentGames.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import { bestOf, better, countedGames } from './bests.ts';

/** How the game in progress stands beside the history. */
export interface Standings {
  /** Assisted games are measured against assisted bests. */
  readonly isAssisted: ReadonlySignal<boolean>;
  /** The best of the other games. */
  readonly toBeat: ReadonlySignal<Mark | undefined>;
  /** The best with this game counted in. */
  readonly best: ReadonlySignal<Mark | undefined>;
  /** The game that this one displaced, while it is worth offering back. */
  readonly offer: ReadonlySignal<Summary | undefined>;
}

interface InProgress {
  readonly game: ReadonlySignal<SlidingGame>;
  readonly notes: ReadonlySignal<Notes | null>;
}

/** There is nothing to go back to in a solved puzzle. */
function isSolved({ header, status }: Summary): boolean {
  return status === 'win' && traitsOf(header).isTimed;
}

export function standingsOf(play: InProgress, savedGames: SavedGames, currentGames: CurrentGames): Standings {
  const id = computed(() => play.notes.value?.id);
  const isAssisted = computed(() => !!play.notes.value && !!play.game.value.session.header.assisted);
  const isYoung = computed(() => {
    const { header, cursor } = play.game.value.session;
    return !play.notes.value || currentGames.isOffering(header, cursor);
  });
  const rank = computed(() => (isAssisted.value ? 'assisted' : 'own'));

  const toBeat = computed(() => {
    const games = countedGames(savedGames.summaries?.values() ?? [], play.game.value.session.header);
    return bestOf(
      games.filter((game) => game.id !== id.value),
      rank.value,
    );
  });
  const best = computed(() => {
    const notes = play.notes.value;
    return better(
      play.game.value.session.header,
      toBeat.value,
      notes?.imported ? undefined : notes?.peaks[rank.value],
    );
  });
  const offer = computed(() => {
    if (!isYoung.value) return undefined;
    return (['current', 'previous'] as const)
      .map((role) => savedGames.summaries?.get(currentGames.get(role, play.game.value.session.header) ?? ''))
      .find((game) => game && game.id !== id.value && game.length > 0 && !isSolved(game));
  });
  return { isAssisted, toBeat, best, offer };
}
