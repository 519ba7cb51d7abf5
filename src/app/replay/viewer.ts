import { signal } from '@preact/signals-core';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import type { Notices } from '../notices.ts';
import { Review } from './review.ts';

const SPEEDS = [1, 2, 4, 16] as const;
const MOVE_MS = 400;

/** Replays a copy of a game, so that nothing done here can change the game itself. */
export class Viewer {
  readonly game: SlidingGame;
  readonly source: SavedGame;
  /** How many of the game's moves lead to the position shown. */
  readonly cursor = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  readonly review = signal<Review | null>(null);
  readonly #notices: Notices;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ session, notes }: SavedGame, notices: Notices) {
    this.#notices = notices;
    this.source = { session: session.copy(session.cursor), notes };
    this.game = gameOf(this.source.session.copy());
    this.cursor.value = session.cursor;
    this.game.subscribe(() => (this.cursor.value = this.game.session.cursor));
  }

  /** Plays or pauses. At the end, it plays from the beginning. */
  toggle(): void {
    if (this.isPlaying.peek()) {
      this.pause();
      return;
    }
    this.isPlaying.value = true;
    if (this.game.canRedo()) this.game.redo();
    else this.game.seek(0);
    this.#schedule();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying.value = false;
  }

  step(way: 1 | -1): void {
    this.pause();
    if (way > 0) this.game.redo();
    else this.game.undo();
  }

  seek(cursor: number): void {
    this.pause();
    this.game.seek(cursor);
  }

  cycleSpeed(): void {
    this.speed.value = SPEEDS.find((speed) => speed > this.speed.peek()) ?? SPEEDS[0];
  }

  startReview(): void {
    this.review.peek()?.cancel();
    this.review.value = new Review(this.source.session, this.#notices);
  }

  close(): void {
    this.pause();
    this.review.peek()?.cancel();
  }

  #schedule(): void {
    if (!this.game.canRedo()) {
      this.pause();
      return;
    }
    this.#timer = setTimeout(() => {
      this.game.redo();
      this.#schedule();
    }, MOVE_MS / this.speed.peek());
  }
}
