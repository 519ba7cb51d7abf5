import { batch, signal } from '@preact/signals-core';
import { isDirection } from '../../board/direction.ts';
import type { Home } from '../../coach/2048/corner/home.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { Sandbox } from '../sandbox.ts';
import { Demonstration, READING_MS } from './demonstration.ts';
import type { Guidance, Lesson, Level } from './lesson.ts';

/** A wrong move brings a tile that does harm, which takes a while to see. */
const HARM_SHOWN_MS = 1800;

/** What outlasts a run. Levels are counted from 1. */
export interface LessonRecord {
  /** Such a level is not asked again. */
  isWon(level: number): boolean;
  onWon(level: number): void;
  onAllWon(): void;
}

/** Runs any lesson's levels that are yet to be won, one after another. */
export class LessonRun implements Activity {
  readonly isHandsOn = true;
  readonly lesson: Lesson;
  readonly state = signal<'asking' | 'right' | 'wrong' | 'done'>('asking');
  readonly isAnswerShown = signal(false);
  readonly #levels: readonly Level[];
  readonly #index = signal(0);
  readonly #judgement = signal<Guidance | null>(null);
  readonly #won: Set<Level>;
  readonly #sandbox: Sandbox;
  readonly #record: LessonRecord;
  /** While the example is announced, the first level is on the board and takes moves. */
  readonly #example = signal<'announced' | Demonstration | null>(null);
  #announcement: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: Lesson, home: Home, record: LessonRecord) {
    this.lesson = lesson;
    this.#levels = lesson.levels(home);
    this.#record = record;
    this.#won = new Set(this.#levels.filter((_, index) => record.isWon(index + 1)));
    this.#index.value = this.#openLevelFrom(0) ?? 0;
    this.#sandbox = new Sandbox(this.#level.setup, () => this.#judge());
    if (lesson.example && this.#index.value === 0) this.#announce(lesson.example);
  }

  get shown(): SlidingGame {
    return (this.#demonstration ?? this.#sandbox).shown;
  }

  get isRunningByItself(): boolean {
    return !!this.#demonstration;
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
    const example = this.#example.value;
    if (example === 'announced')
      return { words: { headline: say('lesson.watch'), detail: say(this.lesson.about) } };
    if (example) {
      const { words, marks } = example.guidance;
      return { words: { ...words, label: say('lesson.watch') }, marks };
    }
    const { session } = this.#sandbox;
    const judgement = this.#judgement.value;
    if (!judgement) {
      const { words, marks } =
        (this.isAnswerShown.value && this.#level.answer(session)) || this.#level.ask(session);
      const followsExample = this.lesson.example && this.#index.value === 0;
      return { words: followsExample ? { ...words, label: say('lesson.yourTurn') } : words, marks };
    }
    if (this.state.value !== 'wrong' || this.#sandbox.isWaiting) return judgement;
    // The board has been set out again: the task and its tip are back, with a line on what went wrong.
    const { words, marks } = this.#level.ask(session);
    const failure = say('reason.sentence', { headline: judgement.words.headline });
    return { words: { ...words, detail: sentences(failure, words.detail) }, marks };
  }

  get marks(): Marks | null {
    return (this.state.value !== 'done' && this.guidance.marks) || null;
  }

  obey(command: Command): boolean {
    const wasForExample = this.isRunningByItself && command !== 'hint';
    this.#endExample();
    if (wasForExample || this.state.peek() === 'right' || this.state.peek() === 'done') return true;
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
      this.#endExample();
      this.#sandbox.endWait();
      if (!this.#level.answer(this.#sandbox.session)) this.#sandbox.startAgain();
      this.#askAgain();
      this.isAnswerShown.value = true;
    });
  }

  next(): void {
    if (this.#example.peek()) this.#endExample();
    else this.#goOnFrom(this.#index.peek() + 1);
  }

  /** From the end, back to the levels that were passed over. */
  playSkipped(): void {
    this.#goOnFrom(0);
  }

  #endExample(): void {
    clearTimeout(this.#announcement);
    this.#demonstration?.stop();
    this.#example.value = null;
  }

  close(): void {
    this.#endExample();
    this.#sandbox.close();
  }

  get #demonstration(): Demonstration | null {
    const example = this.#example.value;
    return example === 'announced' ? null : example;
  }

  get #level(): Level {
    return this.#levels[this.#index.value] as Level;
  }

  #announce(example: Level): void {
    this.#example.value = 'announced';
    this.#announcement = setTimeout(() => {
      this.#example.value = new Demonstration(example, () => this.#endExample());
    }, READING_MS);
  }

  #openLevelFrom(first: number): number | undefined {
    return [...this.#levels.keys()]
      .slice(first)
      .find((index) => !this.#won.has(this.#levels[index] as Level));
  }

  #goOnFrom(first: number): void {
    const index = this.#openLevelFrom(first);
    batch(() => {
      this.state.value = index === undefined ? 'done' : 'asking';
      if (index === undefined) return;
      this.#index.value = index;
      this.#judgement.value = null;
      this.isAnswerShown.value = false;
      this.#sandbox.setOut(this.#level.setup);
    });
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
      this.#record.onWon(this.#index.peek() + 1);
      if (this.isAllWon) this.#record.onAllWon();
    } else {
      this.state.value = 'wrong';
      this.isAnswerShown.value = false;
      const kept = this.#level.keepsGoodMoves ? this.#sandbox.session.cursor - 1 : 0;
      this.#sandbox.startAgainSoon(HARM_SHOWN_MS, kept);
    }
  }
}
