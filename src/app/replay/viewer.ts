import { signal } from '@preact/signals-core';
import type { MoveReview } from '../../coach/review.ts';
import type { Session } from '../../engine/session.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { marksOfVerdict } from '../coach/marks.ts';
import { isFault } from '../coach/verdictWords.ts';
import { kindName } from '../gameNames.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Review } from './review.ts';

const SPEEDS = [1, 2, 4, 16] as const;
const MOVE_MS = 400;

/** Replays a copy of a game, so that nothing done here can change the game itself. */
export class Viewer implements Activity {
  readonly isHandsOn = false;
  readonly shown: SlidingGame;
  readonly source: SavedGame;
  readonly review: Review | undefined;
  /** A timed solve shows its clock, and runs at its own pace. */
  readonly isTimed: boolean;
  /** How many of the game's moves lead to the position shown. */
  readonly cursor = signal(0);
  readonly isRunning = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When it began to run at this speed, and what the clock read then. */
  #began = { at: 0, ms: 0 };

  constructor({ session, notes }: SavedGame, review?: Review) {
    this.source = { session: session.copy(session.cursor), notes };
    this.review = review;
    this.isTimed = traitsOf(session.header).isTimed && session.ms !== undefined;
    this.shown = gameOf(this.source.session.copy());
    this.cursor.value = session.cursor;
    this.shown.subscribe(() => (this.cursor.value = this.shown.session.cursor));
  }

  get title(): Activity['title'] {
    return { text: say('replay.name'), aside: kindName(this.source.session.header) };
  }

  get marks(): Marks | null {
    const { verdict } = this;
    const isShown = !this.isRunning.value && verdict && isFault(verdict);
    return isShown ? marksOfVerdict(verdict, this.shown.session.grid) : null;
  }

  get isRunningByItself(): boolean {
    return this.isRunning.value;
  }

  get shared(): Session {
    return this.source.session;
  }

  /** The verdict on the move that was played from the position shown. */
  get verdict(): MoveReview | undefined {
    return this.review?.moves.value[this.cursor.value];
  }

  /** In a review, the move that is being judged; else the last one made. */
  get place(): { readonly turn: number; readonly length: number } {
    return { turn: this.verdict?.move ?? this.cursor.value, length: this.source.session.length };
  }

  /** What the solve's clock reads. It runs on between moves. */
  get ms(): number {
    if (!this.isRunning.peek()) return this.shown.session.ms ?? 0;
    const { at, ms } = this.#began;
    return Math.min(ms + (performance.now() - at) * this.speed.peek(), this.#nextMoveMs ?? ms);
  }

  obey(command: Command): boolean {
    if (command === 'left' || command === 'undo') this.step(-1);
    if (command === 'right' || command === 'redo') this.step(1);
    return true;
  }

  /** Plays or pauses. At the end, it plays from the beginning. */
  toggle(): void {
    if (this.isRunning.peek()) {
      this.pause();
      return;
    }
    if (!this.shown.canRedo()) this.shown.seek(0);
    else if (!this.isTimed) this.shown.redo();
    this.#runFrom(this.ms);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isRunning.value = false;
  }

  step(way: 1 | -1): void {
    this.pause();
    if (way > 0) this.shown.redo();
    else this.shown.undo();
  }

  seek(cursor: number): void {
    this.pause();
    this.shown.seek(cursor);
  }

  cycleSpeed(): void {
    const { ms } = this;
    this.speed.value = SPEEDS.find((speed) => speed > this.speed.peek()) ?? SPEEDS[0];
    if (this.isRunning.peek()) this.#runFrom(ms);
  }

  close(): void {
    this.pause();
  }

  get #nextMoveMs(): number | undefined {
    const { line, cursor, length } = this.shown.session;
    return this.isTimed && length > 0 ? line.at(Math.min(cursor, length - 1)).ms : undefined;
  }

  #runFrom(ms: number): void {
    clearTimeout(this.#timer);
    this.#began = { at: performance.now(), ms };
    this.isRunning.value = true;
    this.#playOn();
  }

  #playOn(): void {
    if (!this.shown.canRedo()) {
      this.pause();
      return;
    }
    const due = this.#nextMoveMs;
    this.#timer = setTimeout(
      () => {
        this.shown.redo();
        this.#playOn();
      },
      (due === undefined ? MOVE_MS : due - this.ms) / this.speed.peek(),
    );
  }
}
