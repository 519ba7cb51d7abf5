import { batch, signal } from '@preact/signals-core';
import type { MoveReview } from '../../coach/review.ts';
import type { Move } from '../../engine/events.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { approachOfVerdict } from '../coach/approach.ts';
import { askVerdict } from '../coach/client.ts';
import { marksOfVerdict } from '../coach/marks.ts';
import { isFault } from '../coach/verdictWords.ts';
import type { Notices } from '../notices.ts';
import { Sandbox, type Setup } from '../sandbox.ts';
import type { StoredValues } from '../saving/storedValues.ts';
import { noteAnswer, type Puzzle } from './puzzles.ts';

interface Parts {
  readonly progress: StoredValues;
  readonly notices: Notices;
}

/** Poses positions one after another. */
export class Practice implements Activity {
  readonly isHandsOn = true;
  readonly puzzles: readonly Puzzle[];
  readonly index = signal(0);
  readonly state = signal<'asking' | 'right' | 'wrong' | 'done'>('asking');
  /** On the player's latest try. */
  readonly verdict = signal<MoveReview | null>(null);
  /** On the move that was played in the game, once the answer is no secret. */
  readonly verdictInGame = signal<MoveReview | null>(null);
  readonly isAnswerShown = signal(false);
  /** How many were right at the first try. */
  readonly solved = signal(0);
  readonly #parts: Parts;
  readonly #sandbox: Sandbox;
  readonly #leave: (() => void) | undefined;
  #isNoted = false;
  #isJudging = false;

  /** Of one puzzle or more. `leave` takes the place of the closing words. */
  constructor(puzzles: readonly Puzzle[], parts: Parts, leave?: () => void) {
    this.#leave = leave;
    this.puzzles = puzzles;
    this.#parts = parts;
    this.#sandbox = new Sandbox(this.#setup, (move) => this.#judgeTry(move));
  }

  get puzzle(): Puzzle {
    return this.puzzles[this.index.value] as Puzzle;
  }

  get shown(): SlidingGame {
    return this.#sandbox.shown;
  }

  get title(): Activity['title'] {
    const count = this.puzzles.length;
    const isCounted = count > 1 && this.state.value !== 'done';
    const aside = isCounted ? say('review.oneOf', { number: this.index.value + 1, count }) : undefined;
    return { text: say('sheet.practice'), aside };
  }

  get marks(): Marks | null {
    if (this.state.value === 'done' || this.#sandbox.session.cursor > 0) return null;
    const played = this.puzzle.played.direction;
    if (!this.isAnswerShown.value) return { played };
    const verdict = this.verdictInGame.value;
    return verdict ? marksOfVerdict(verdict, this.puzzle.grid) : { played, better: this.puzzle.better };
  }

  obey(command: Command): boolean {
    return this.#isJudging || this.#isAnswered || this.#sandbox.obey(command);
  }

  showAnswer(): void {
    if (this.#isAnswered) return;
    this.#note(false);
    this.#sandbox.startAgain();
    this.isAnswerShown.value = true;
    void this.#judgeGameMove();
  }

  /** A position that is passed over counts as missed. */
  next(): void {
    if (this.state.peek() === 'done') return;
    this.#note(false);
    this.#isJudging = false;
    batch(() => {
      const isLast = this.index.peek() === this.puzzles.length - 1;
      this.state.value = isLast ? 'done' : 'asking';
      this.verdict.value = this.verdictInGame.value = null;
      this.isAnswerShown.value = false;
      if (isLast) return this.#leave?.();
      this.#isNoted = false;
      this.index.value++;
      this.#sandbox.setOut(this.#setup);
    });
  }

  close(): void {
    this.#sandbox.close();
  }

  get #setup(): Setup {
    const { game, grid } = this.puzzle;
    return { game, grid };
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
    if (!verdict) return this.#sandbox.startAgain();
    // The review's own answer is right whoever judges now, and its mistake is not.
    const isAnswer = move.direction === puzzle.better && move.count === 1;
    const isMistake = move.direction === puzzle.played.direction && move.count === puzzle.played.count;
    const isRight = isAnswer || !(isMistake || isFault(verdict));
    this.#note(isRight);
    batch(() => {
      this.verdict.value = verdict;
      this.state.value = isRight ? 'right' : 'wrong';
    });
    if (isRight) await this.#judgeGameMove();
    else this.#sandbox.startAgainSoon();
  }

  async #judgeGameMove(): Promise<void> {
    const { puzzle } = this;
    const verdict = await this.#judge(puzzle.played);
    if (this.#isPosing(puzzle) && verdict?.better === puzzle.better) this.verdictInGame.value = verdict;
  }

  #isPosing(puzzle: Puzzle): boolean {
    return puzzle === this.puzzle && this.state.peek() !== 'done';
  }

  async #judge(move: Move): Promise<MoveReview | null> {
    const { game, grid, method, home, keepsHome } = this.puzzle;
    try {
      return await askVerdict(game, grid, move, home ? approachOfVerdict({ home, keepsHome }) : { method });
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
}
