import { signal } from '@preact/signals-core';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { type App, showPlay } from '../app.ts';
import { Review } from './review.ts';

const SPEEDS = [1, 2, 4, 16] as const;
const MOVE_MS = 400;

/** Replays a copy of a game, so that nothing done here can change the game itself. */
export class Viewer {
  readonly game: SlidingGame;
  readonly source: SavedGame;
  readonly isPlaying = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  readonly review = signal<Review | null>(null);
  readonly #app: App;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, { session, notes }: SavedGame) {
    this.#app = app;
    this.source = { session: session.copy(session.cursor), notes };
    this.game = gameOf(this.source.session.copy());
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
    this.review.value = new Review(this.source.session, this.#app.notices);
  }

  /** Starts a new game from the position shown. Its player has seen what comes next, so it is assisted. */
  playFromHere(): void {
    const session = this.game.session.copy(this.game.session.cursor);
    session.annotate({ assisted: true, startedAt: new Date().toISOString() });
    this.#app.play.begin(session, { imported: this.source.notes.imported });
    showPlay(this.#app);
  }

  /** Starts a new game from the same opening and, where there is a seed, with the same draws. */
  playSameDeal(): void {
    const session = this.game.session.copy(0);
    const { imported } = this.source.notes;
    const { seed, board, target } = session.header;
    // A plain seeded deal from someone else is a fair game of the reader's own. A made-up position is not.
    const isPlainDeal = seed !== undefined && !board && target === undefined;
    session.annotate({ assisted: !imported, startedAt: new Date().toISOString() });
    this.#app.play.begin(session, { imported: imported && !isPlainDeal });
    showPlay(this.#app);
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

/** Shows a game in the viewer, at its last move. */
export function watch(app: App, game: SavedGame): Viewer {
  const viewer = new Viewer(app, game);
  app.sheet.value = null;
  app.viewer.value = viewer;
  return viewer;
}
