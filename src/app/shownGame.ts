import { type Signal, signal } from '@preact/signals-core';
import type { Direction } from '../board/direction.ts';
import type { Grid } from '../board/grid.ts';
import type { Header } from '../engine/header.ts';
import type { Status } from '../engine/session.ts';
import type { GameChange, SlidingGame } from '../modules/SlidingGame.class.ts';

/** The game on screen, at one moment. */
export interface View {
  readonly header: Header;
  readonly grid: Grid;
  readonly score: number;
  readonly status: Status;
  readonly canMove: boolean;
  readonly target: number | undefined;
  readonly cursor: number;
  readonly length: number;
}

/** Something to animate, sound or announce. */
export type Cue =
  | GameChange
  | { readonly kind: 'blocked'; readonly direction: Direction; readonly isHeld?: boolean }
  | { readonly kind: 'won' };

type CueListener = (cue: Cue, view: View, before: View) => void;

function viewOf({ session }: SlidingGame): View {
  const { header, grid, score, status, canMove, target, cursor, length } = session;
  return { header, grid, score, status, canMove, target, cursor, length };
}

/** Shows one game at a time, played or watched, to the page and the scene alike. */
export class ShownGame {
  readonly view: Signal<View>;
  readonly #listeners = new Set<CueListener>();
  #game: SlidingGame;
  #unsubscribe: () => void;

  constructor(game: SlidingGame) {
    this.#game = game;
    this.view = signal(viewOf(game));
    this.#unsubscribe = game.subscribe((change) => this.#onChange(game, change));
  }

  show(game: SlidingGame): void {
    this.#game = game;
    this.#unsubscribe();
    this.#unsubscribe = game.subscribe((change) => this.#onChange(game, change));
    this.#onChange(game, { kind: 'reset' });
  }

  isShowing(game: SlidingGame): boolean {
    return game === this.#game;
  }

  subscribe(listener: CueListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  cue(cue: Cue, before: View = this.view.peek()): void {
    for (const listener of this.#listeners) listener(cue, this.view.peek(), before);
  }

  #onChange(game: SlidingGame, change: GameChange): void {
    const before = this.view.peek();
    const view = viewOf(game);
    this.view.value = view;
    this.cue(change, before);
    if (change.kind === 'turn' && before.status === 'playing' && view.status === 'win')
      this.cue({ kind: 'won' });
  }
}
