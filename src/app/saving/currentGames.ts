import { SIZES } from '../../engine/header.ts';
import { FIRST_KIND, GAMES, type Kind } from '../gameTraits.ts';
import type { Preferences } from './preferences.ts';

/** `current` is the game in progress, and `previous` the one that it displaced. */
type Role = 'current' | 'previous';

export function slotOf({ game, size }: Kind): string {
  return `${game}/${size}`;
}

/** Remembers the kind that was last played, and each kind's games. */
export class CurrentGames {
  readonly #preferences: Preferences;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** The size at which a game was last played; by default, the game that was. */
  lastKind(game: string = this.#lastGame): Kind {
    const stored = this.#preferences.get(`size/${game}`);
    return { game, size: SIZES.find((size) => size === stored) ?? FIRST_KIND.size };
  }

  get #lastGame(): string {
    const stored = this.#preferences.get('game');
    return (GAMES.find(({ game }) => game === stored) ?? FIRST_KIND).game;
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

  set(role: Role, kind: Kind, id: string | null): void {
    if (this.get(role, kind) !== id) this.#preferences.set(`${role}/${slotOf(kind)}`, id);
  }
}
