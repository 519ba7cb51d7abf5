import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { Sandbox } from '../sandbox.ts';
import type { Guidance, Level } from './lesson.ts';

const MOVE_MS = 800;
/** Before a move that comes with new words. */
export const READING_MS = 2500;

/** Plays a level out by its own answers, and pauses at each new step. */
export class Demonstration {
  readonly #level: Level;
  readonly #sandbox: Sandbox;
  readonly #onEnd: () => void;
  #timer: ReturnType<typeof setTimeout>;

  constructor(level: Level, onEnd: () => void) {
    this.#level = level;
    this.#sandbox = new Sandbox(level.setup, () => {});
    this.#onEnd = onEnd;
    this.#timer = setTimeout(() => this.#step(), READING_MS);
  }

  get shown(): SlidingGame {
    return this.#sandbox.shown;
  }

  get guidance(): Guidance {
    const { session } = this.#sandbox;
    return this.#level.judge(session) ?? this.#level.ask(session);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #step(): void {
    const { session } = this.#sandbox;
    const move = !this.#level.judge(session) && this.#level.answer(session)?.marks?.better;
    if (move) {
      const { headline } = this.guidance.words;
      this.#sandbox.obey(move);
      const ms = this.guidance.words.headline === headline ? MOVE_MS : READING_MS;
      this.#timer = setTimeout(() => this.#step(), ms);
    } else this.#onEnd();
  }
}
