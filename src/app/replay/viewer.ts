import { signal } from '@preact/signals-core';
import type { MoveReview } from '../../coach/review.ts';
import type { Move } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { marksOfVerdict } from '../coach/marks.ts';
import { kindName } from '../gameNames.ts';
import { type Review, type Reviewer, reviewOf } from './review.ts';
import { likelyLineAfter } from './sideline.ts';

const SPEEDS = [1, 2, 4, 16] as const;
const MOVE_MS = 400;
const SIDELINE_MOVE_MS = 750;

/** Replays a copy of a game, so that nothing done here can change the game itself. */
export class Viewer implements Activity {
  readonly isHandsOn = false;
  readonly game: SlidingGame;
  readonly source: SavedGame;
  /** How many of the game's moves lead to the position shown. */
  readonly cursor = signal(0);
  readonly isRunning = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  readonly review = signal<Review | null>(null);
  /** What would likely have followed a move, shown in place of the game. */
  readonly sideline = signal<{ readonly game: SlidingGame; readonly after: Move } | null>(null);
  readonly #parts: Reviewer;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the player's steps, so that a late answer can tell that they have gone on. */
  #steps = 0;

  constructor({ session, notes }: SavedGame, parts: Reviewer) {
    this.#parts = parts;
    this.source = { session: session.copy(session.cursor), notes };
    this.game = gameOf(this.source.session.copy());
    this.cursor.value = session.cursor;
    this.game.subscribe(() => (this.cursor.value = this.game.session.cursor));
  }

  get shown(): SlidingGame {
    return this.sideline.value?.game ?? this.game;
  }

  get title(): Activity['title'] {
    const kind = kindName(this.source.session.header);
    return { text: say('replay.title', { kind }) };
  }

  get marks(): Marks | null {
    const isStill = !this.isRunning.value && !this.sideline.value;
    return isStill && this.verdict ? marksOfVerdict(this.verdict, this.game.session.grid) : null;
  }

  get isRunningByItself(): boolean {
    return this.isRunning.value;
  }

  get shared(): Session {
    return this.source.session;
  }

  /** The verdict on the move that was played from the position shown. */
  get verdict(): MoveReview | undefined {
    return this.review.value?.moves.value[this.cursor.value];
  }

  /** In a review, the move that is being judged; else the last one made. */
  get place(): { readonly turn: number; readonly length: number } {
    return { turn: this.verdict?.move ?? this.cursor.value, length: this.source.session.length };
  }

  obey(command: Command): boolean {
    if (command === 'left' || command === 'undo') this.step(-1);
    if (command === 'right' || command === 'redo') this.step(1);
    return true;
  }

  /** Plays or pauses. At the end, it plays from the beginning. */
  toggle(): void {
    const wasRunning = this.isRunning.peek();
    this.pause();
    if (wasRunning) return;
    this.isRunning.value = true;
    if (this.game.canRedo()) this.game.redo();
    else this.game.seek(0);
    this.#playOn(this.game, () => MOVE_MS / this.speed.peek());
  }

  /** Stops whatever plays by itself, and leaves any sideline. */
  pause(): void {
    clearTimeout(this.#timer);
    this.#steps++;
    this.isRunning.value = false;
    this.sideline.value = null;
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

  /** Once it is done it shows the first turning point, unless the player has gone somewhere themselves. */
  async startReview(): Promise<void> {
    this.#parts.notices.retract('failed.review');
    const review = reviewOf(this.#parts, this.source);
    const steps = this.#steps;
    this.review.value = review;
    await review.finished.catch((error) => this.#parts.notices.refuse('failed.review', error));
    if (steps === this.#steps && !this.game.canRedo() && review.state.peek() === 'done')
      this.seekTurningPoint();
  }

  /** Goes to the next turning point, or from the last to the first. */
  seekTurningPoint(): void {
    const points = this.review.peek()?.summary.peek().turningPoints ?? [];
    const next = points.find(({ move }) => move - 1 > this.cursor.peek()) ?? points[0];
    if (next) this.seek(next.move - 1);
  }

  /** Plays out the likely line after a move from the position shown. */
  async playSideline(after: Move): Promise<void> {
    this.pause();
    const steps = this.#steps;
    const method = this.review.peek()?.method;
    const line = await likelyLineAfter(this.game.session, after, method).catch((error) =>
      this.#parts.notices.refuse('failed.coach', error),
    );
    if (!line || steps !== this.#steps) return;
    const game = gameOf(line);
    this.sideline.value = { game, after };
    this.#playOn(game, () => SIDELINE_MOVE_MS);
  }

  close(): void {
    this.pause();
    this.review.peek()?.cancel();
  }

  #playOn(game: SlidingGame, pauseMs: () => number): void {
    if (!game.canRedo()) {
      this.isRunning.value = false;
      return;
    }
    this.#timer = setTimeout(() => {
      game.redo();
      this.#playOn(game, pauseMs);
    }, pauseMs());
  }
}
