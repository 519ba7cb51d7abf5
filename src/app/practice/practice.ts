import { batch, type Signal, signal } from '@preact/signals-core';
import type { MoveReview } from '../../coach/review.ts';
import { isMarkedDown } from '../../coach/review.ts';
import type { Move } from '../../engine/events.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { askVerdict } from '../coach/client.ts';
import type { Notices } from '../notices.ts';
import type { StoredValues } from '../saving/storedValues.ts';
import { noteAnswer, type Puzzle, sessionOfPuzzle } from './puzzles.ts';

/** Long enough to see what a wrong move did. */
const WRONG_SHOWN_MS = 900;

interface Parts {
  readonly progress: StoredValues;
  readonly notices: Notices;
}

/** Poses positions one after another, on a board of its own. */
export class Practice {
  readonly puzzles: readonly Puzzle[];
  readonly game: Signal<SlidingGame>;
  readonly index = signal(0);
  readonly state = signal<'asking' | 'right' | 'wrong' | 'done'>('asking');
  /** On the player's latest try. */
  readonly verdict = signal<MoveReview | null>(null);
  /** On the move that was played in the game, once the answer is no secret. */
  readonly lesson = signal<MoveReview | null>(null);
  readonly isAnswerShown = signal(false);
  /** How many were right at the first try. */
  readonly solved = signal(0);
  readonly #parts: Parts;
  #isNoted = false;
  #isJudging = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Of one puzzle or more. */
  constructor(puzzles: readonly Puzzle[], parts: Parts) {
    this.puzzles = puzzles;
    this.#parts = parts;
    this.game = signal(gameOf(sessionOfPuzzle(this.puzzle)));
  }

  get puzzle(): Puzzle {
    return this.puzzles[this.index.value] as Puzzle;
  }

  get shown(): SlidingGame {
    return this.game.value;
  }

  /** Tells whether the move was anything but blocked. */
  attempt(move: Move): boolean {
    if (this.#isJudging || this.#isAnswered) return true;
    this.#setOutAgain();
    if (!this.shown.play(move)) return false;
    void this.#judgeTry(move);
    return true;
  }

  showAnswer(): void {
    if (this.#isAnswered) return;
    this.#note(false);
    this.#setOutAgain();
    this.isAnswerShown.value = true;
    void this.#teach();
  }

  /** A position that is passed over counts as missed. */
  next(): void {
    if (this.state.peek() === 'done') return;
    this.#note(false);
    this.close();
    this.#isJudging = false;
    batch(() => {
      const isLast = this.index.peek() === this.puzzles.length - 1;
      this.state.value = isLast ? 'done' : 'asking';
      this.verdict.value = this.lesson.value = null;
      this.isAnswerShown.value = false;
      if (isLast) return;
      this.#isNoted = false;
      this.index.value++;
      this.game.value = gameOf(sessionOfPuzzle(this.puzzle));
    });
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  get #isAnswered(): boolean {
    return this.state.peek() === 'right' || this.state.peek() === 'done';
  }

  async #judgeTry(move: Move): Promise<void> {
    const { puzzle } = this;
    this.#isJudging = true;
    const verdict = await this.#judge(move);
    if (!this.#isPosing(puzzle)) return;
    this.#isJudging = false;
    if (!verdict) return this.#setOutAgain();
    // The review's own answer is right whoever judges now, and its mistake is not.
    const isAnswer = move.direction === puzzle.better && move.count === 1;
    const isMistake = move.direction === puzzle.played.direction && move.count === puzzle.played.count;
    const isRight = isAnswer || !(isMistake || isMarkedDown(verdict));
    this.#note(isRight);
    batch(() => {
      this.verdict.value = verdict;
      this.state.value = isRight ? 'right' : 'wrong';
    });
    if (isRight) await this.#teach();
    else this.#timer = setTimeout(() => this.#setOutAgain(), WRONG_SHOWN_MS);
  }

  async #teach(): Promise<void> {
    const { puzzle } = this;
    const lesson = await this.#judge(puzzle.played);
    if (this.#isPosing(puzzle) && lesson?.better === puzzle.better) this.lesson.value = lesson;
  }

  #isPosing(puzzle: Puzzle): boolean {
    return puzzle === this.puzzle && this.state.peek() !== 'done';
  }

  async #judge(move: Move): Promise<MoveReview | null> {
    const { game, grid, method } = this.puzzle;
    try {
      return await askVerdict(game, grid, move, { method });
    } catch (error) {
      await this.#parts.notices.refuse('failed.coach', error);
      return null;
    }
  }

  /** Only the first answer to a position counts. */
  #note(isRight: boolean): void {
    if (this.#isNoted) return;
    this.#isNoted = true;
    if (isRight) this.solved.value++;
    noteAnswer(this.#parts.progress, this.puzzle, isRight);
  }

  #setOutAgain(): void {
    this.close();
    this.shown.undo();
  }
}
