import { batch, signal } from '@preact/signals-core';
import { isDirection } from '../../board/direction.ts';
import type { Home } from '../../coach/2048/corner/home.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { sentences } from '../../text/firstWords.ts';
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

  get tally(): { readonly won: number; readonly count: number } {
    return { won: this.#won.size, count: this.#levels.length };
  }

  get isAllWon(): boolean {
    return this.#won.size === this.#levels.length;
  }

  get guidance(): Guidance {
    const { session } = this.#sandbox;
    const judgement = this.#judgement.value;
    if (!judgement)
      return (this.isAnswerShown.value && this.#level.answer(session)) || this.#level.ask(session);
    if (this.state.value !== 'wrong' || this.#sandbox.isWaiting) return judgement;
    // The board has been set out again: the task is back, with what went wrong below it.
    const { words, marks } = this.#level.ask(session);
    const { headline, detail } = judgement.words;
    return { words: { ...words, detail: sentences(say('reason.sentence', { headline }), detail) }, marks };
  }

  get marks(): Marks | null {
    return (this.state.value !== 'done' && this.guidance.marks) || null;
  }

  obey(command: Command): boolean {
    if (this.state.peek() === 'right' || this.state.peek() === 'done') return true;
    // A move now was meant for the wrong board, so it is not played on one that the player has yet to see.
    if (
      this.#sandbox.isWaiting &&
      (command === 'undo' || typeof command === 'object' || isDirection(command))
    ) {
      this.#sandbox.endWait();
      return true;
    }
    if (command === 'hint') this.showAnswer();
    if (command === 'undo') this.#startAgain();
    // In one batch, or a level would be asked about a position that it has yet to judge.
    return batch(() => this.#sandbox.obey(command));
  }

  /** It then leads move by move. From a position that cannot be won any more, it starts again. */
  showAnswer(): void {
    if (this.state.peek() === 'right') return;
    batch(() => {
      this.#sandbox.endWait();
      if (!this.#level.answer(this.#sandbox.session)) this.#sandbox.startAgain();
      this.#askAgain();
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
      this.#askAgain();
    });
  }

  #askAgain(): void {
    this.#judgement.value = null;
    this.state.value = 'asking';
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
      const kept = this.#level.keepsGoodMoves ? this.#sandbox.session.cursor - 1 : 0;
      this.#sandbox.startAgainSoon(HARM_SHOWN_MS, kept);
    }
  }
}
