import { batch, signal } from '@preact/signals-core';
import type { Home } from '../../coach/2048/corner/home.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { Sandbox } from '../sandbox.ts';
import type { Guidance, Lesson, Level } from './lesson.ts';

/** A wrong move brings a tile that does harm, which takes a while to see. */
const HARM_SHOWN_MS = 1800;

/** Runs any lesson's levels, one after another. */
export class LessonRun implements Activity {
  readonly isHandsOn = true;
  readonly lesson: Lesson;
  readonly state = signal<'asking' | 'right' | 'wrong' | 'done'>('asking');
  readonly isAnswerShown = signal(false);
  readonly #levels: readonly Level[];
  readonly #index = signal(0);
  readonly #judgement = signal<Guidance | null>(null);
  readonly #won = new Set<Level>();
  readonly #sandbox: Sandbox;
  readonly #onAllWon: () => void;

  constructor(lesson: Lesson, home: Home, onAllWon: () => void) {
    this.lesson = lesson;
    this.#levels = lesson.levels(home);
    this.#onAllWon = onAllWon;
    this.#sandbox = new Sandbox(this.#level.setup, () => this.#judge());
  }

  get shown(): SlidingGame {
    return this.#sandbox.shown;
  }

  get title(): Activity['title'] {
    const place = { number: this.#index.value + 1, count: this.#levels.length };
    return {
      text: say(this.lesson.title),
      aside: this.state.value === 'done' ? undefined : say('review.oneOf', place),
    };
  }

  get isAllWon(): boolean {
    return this.#won.size === this.#levels.length;
  }

  get guidance(): Guidance {
    const { session } = this.#sandbox;
    const judgement = this.#judgement.value;
    // What went wrong is still told once the board has been set out again.
    if (judgement)
      return session.cursor > 0 ? judgement : { ...this.#level.ask(session), words: judgement.words };
    return (this.isAnswerShown.value && this.#level.answer(session)) || this.#level.ask(session);
  }

  get marks(): Marks | null {
    return (this.state.value !== 'done' && this.guidance.marks) || null;
  }

  obey(command: Command): boolean {
    if (this.state.peek() === 'right' || this.state.peek() === 'done') return true;
    if (command === 'hint') this.showAnswer();
    if (command === 'undo') this.#startAgain();
    // In one batch, or a level would be asked about a position that it has yet to judge.
    return batch(() => this.#sandbox.obey(command));
  }

  /** It then leads move by move. From a position that cannot be won any more, it starts again. */
  showAnswer(): void {
    if (this.state.peek() === 'right') return;
    batch(() => {
      if (this.state.peek() === 'wrong' || !this.#level.answer(this.#sandbox.session)) this.#startAgain();
      this.isAnswerShown.value = true;
    });
  }

  next(): void {
    batch(() => {
      const isLast = this.#index.peek() === this.#levels.length - 1;
      this.state.value = isLast ? 'done' : 'asking';
      if (isLast) return;
      this.#index.value++;
      this.#judgement.value = null;
      this.isAnswerShown.value = false;
      this.#sandbox.setOut(this.#level.setup);
    });
  }

  close(): void {
    this.#sandbox.close();
  }

  get #level(): Level {
    return this.#levels[this.#index.value] as Level;
  }

  #startAgain(): void {
    batch(() => {
      this.#sandbox.startAgain();
      this.#judgement.value = null;
      this.state.value = 'asking';
    });
  }

  #judge(): void {
    const judgement = this.#level.judge(this.#sandbox.session);
    this.#judgement.value = judgement;
    if (!judgement) this.state.value = 'asking';
    else if (judgement.isRight) {
      this.state.value = 'right';
      this.#won.add(this.#level);
      if (this.isAllWon) this.#onAllWon();
    } else {
      this.state.value = 'wrong';
      this.isAnswerShown.value = false;
      this.#sandbox.startAgainSoon(HARM_SHOWN_MS);
    }
  }
}
