import { type Signal, signal } from '@preact/signals-core';
import type { Grid } from '../board/grid.ts';
import type { Dealer } from '../engine/dealer.ts';
import type { Move } from '../engine/events.ts';
import { Session } from '../engine/session.ts';
import { rulesOf } from '../games/catalogue.ts';
import { gameOf } from '../modules/gameOf.ts';
import type { SlidingGame } from '../modules/SlidingGame.class.ts';
import { type Command, moveOf } from './activity.ts';

/** Long enough to see what a wrong move did. */
const WRONG_SHOWN_MS = 900;

/** A position to play from. Without `refill`, no new tile follows a move. */
export interface Setup extends Pick<Dealer, 'refill'> {
  readonly game: string;
  readonly grid: Grid;
}

export function sessionOfSetup({ game, grid, refill }: Setup): Session {
  const session = new Session(
    rulesOf(game),
    { size: grid.length, board: grid },
    { opening: () => [], refill },
  );
  session.resume();
  return session;
}

/** A board that is never saved. Its listener hears of each move once it is made. */
export class Sandbox {
  readonly #game: Signal<SlidingGame>;
  readonly #onMove: (move: Move) => unknown;
  readonly #changes = signal(0);
  #wait: { readonly timer: ReturnType<typeof setTimeout>; readonly cursor: number } | undefined;

  constructor(setup: Setup, onMove: (move: Move) => unknown) {
    this.#game = signal(this.#gameOf(setup));
    this.#onMove = onMove;
  }

  get shown(): SlidingGame {
    return this.#game.value;
  }

  /** Whoever reads it follows every move. */
  get session(): Session {
    void this.#changes.value;
    return this.shown.session;
  }

  /** Whether a wrong move is still on show. */
  get isWaiting(): boolean {
    return !!this.#wait;
  }

  setOut(setup: Setup): void {
    this.#stopWaiting();
    this.#game.value = this.#gameOf(setup);
  }

  /** Plays a swipe or a tap, and tells whether that was a move. It cuts short the wait to start again. */
  obey(command: Command): boolean {
    if (moveOf(command, this.shown.session)) this.endWait();
    const move = moveOf(command, this.shown.session);
    if (!move || !this.shown.play(move)) return false;
    this.#onMove(move);
    return true;
  }

  /** Goes back to the position that was set out. */
  startAgain(): void {
    this.#goBack(0);
  }

  /** From the position that was set out, or from the one after `cursor` moves. */
  startAgainSoon(ms: number = WRONG_SHOWN_MS, cursor = 0): void {
    this.#stopWaiting();
    this.#wait = { timer: setTimeout(() => this.endWait(), ms), cursor };
  }

  /** Starts again now, if that was to come soon. */
  endWait(): void {
    if (this.#wait) this.#goBack(this.#wait.cursor);
  }

  close(): void {
    this.endWait();
  }

  #goBack(cursor: number): void {
    this.#stopWaiting();
    if (this.shown.session.cursor > cursor + 1) this.shown.seek(cursor);
    else this.shown.undo();
  }

  #gameOf(setup: Setup): SlidingGame {
    const game = gameOf(sessionOfSetup(setup));
    game.subscribe(() => this.#changes.value++);
    return game;
  }

  #stopWaiting(): void {
    clearTimeout(this.#wait?.timer);
    this.#wait = undefined;
  }
}
