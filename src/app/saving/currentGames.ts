import { SIZES } from '../../engine/header.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { FIRST_KIND, GAMES, type Kind, traitsOf } from '../gameTraits.ts';
import type { SavedGames } from './savedGames.ts';
import type { StoredValues } from './storedValues.ts';

/** `current` is the game in progress, and `previous` the one that it displaced, while that is offered back. */
type Role = 'current' | 'previous';

/** How the game in progress took its place. */
interface Arrival {
  readonly cursor: number;
  /** Begun there, rather than resumed. */
  readonly isNew: boolean;
}

/** A displaced game is offered back until this many moves have been made in the other. */
export const OFFER_MOVES = 4;

export function slotOf({ game, size }: Kind): string {
  return `${game}/${size}`;
}

/** There is nothing to go back to in a game without a move, or in a solved puzzle. */
export function isWorthOffering(game: Summary | undefined): boolean {
  return !!game?.length && !(game.status === 'win' && traitsOf(game.header).isTimed);
}

/** Remembers the kind that was last played, and each kind's games. */
export class CurrentGames {
  readonly #preferences: StoredValues;
  readonly #savedGames: SavedGames;

  constructor(preferences: StoredValues, savedGames: SavedGames) {
    this.#preferences = preferences;
    this.#savedGames = savedGames;
  }

  /** The size at which a game was last played; by default, the game that was. */
  lastKind(game: string = this.#lastGame): Kind {
    const stored = this.#preferences.get(`size/${game}`);
    return { game, size: SIZES.find((size) => size === stored) ?? FIRST_KIND.size };
  }

  /** Writes only what differs, so a first visit stores nothing. */
  choose({ game, size }: Kind): void {
    if (this.#lastGame !== game) this.#preferences.set('game', game);
    if (this.lastKind(game).size !== size) this.#preferences.set(`size/${game}`, size);
  }

  get(role: Role, kind: Kind): string | null {
    const id = this.#preferences.get(`${role}/${slotOf(kind)}`);
    return typeof id === 'string' ? id : null;
  }

  /** Makes a game, or with `null` none, the one that a reload resumes. */
  occupy(kind: Kind, id: string | null, arrival: Arrival): void {
    const set = (name: string, value: unknown): void =>
      this.#preferences.set(`${name}/${slotOf(kind)}`, value);
    const displaced = this.get('current', kind);
    const offered = this.get('previous', kind);
    this.choose(kind);
    if (displaced === id) {
      if (!this.isOffering(kind, arrival.cursor)) set('previous', null);
      return;
    }
    // A game that has hardly begun must not push out the one that it displaced.
    const keepsOffer = !displaced || (this.#arrivalOf(kind).isNew && this.#isWorthOffering(offered));
    const previous = keepsOffer ? offered : displaced;
    set('current', id);
    set('previous', previous === id ? null : previous);
    set('arrival', arrival);
  }

  /** The game in progress goes on under another id, which displaces nothing. */
  rename(kind: Kind, id: string): void {
    this.#preferences.set(`current/${slotOf(kind)}`, id);
  }

  /** Whether a game in progress with this many moves is still young enough for the offer. */
  isOffering(kind: Kind, cursor: number): boolean {
    return cursor < this.#arrivalOf(kind).cursor + OFFER_MOVES;
  }

  get #lastGame(): string {
    const stored = this.#preferences.get('game');
    return (GAMES.find(({ game }) => game === stored) ?? FIRST_KIND).game;
  }

  #arrivalOf(kind: Kind): Arrival {
    const { cursor, isNew } = Object(this.#preferences.get(`arrival/${slotOf(kind)}`));
    return { cursor: Number(cursor) || 0, isNew: isNew === true };
  }

  /** Until the history has been read, every game is taken to be. */
  #isWorthOffering(id: string | null): boolean {
    const { summaries } = this.#savedGames;
    return id !== null && (!summaries || isWorthOffering(summaries.get(id)));
  }
}
