import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import type { Direction } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { ranksOf } from '../../coach/2048/board/rankBoard.ts';
import type { Home } from '../../coach/2048/corner/home.ts';
import { fittingHome, HomeFinder } from '../../coach/2048/corner/homeFinder.ts';
import { type Move, type Position, valueAt } from '../../engine/events.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import { type Activity, type Command, type Marks, marksOfHint } from '../activity.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Notices } from '../notices.ts';
import { Sandbox, type Setup } from '../sandbox.ts';
import type { Settings } from '../settings.ts';
import { type Advice, adviceAfter, askAdvice, type Method } from './advice.ts';
import { isSameCell, neighbourOf, withTile } from './tiles.ts';

interface Parts {
  readonly settings: Settings;
  readonly notices: Notices;
}

/** What one Undo takes back: a move, or the new tile after it. */
interface Step {
  readonly grid: Grid;
  /** Whether the new tile has yet to be put down. */
  readonly isPlacing?: boolean;
  readonly newTile?: Position;
  /** The move that led here. */
  readonly played?: Direction;
  readonly advice?: Advice;
}

export interface Start {
  readonly isPlacing?: boolean;
  readonly method?: Method;
  /** That of the game which the board comes from. Any other board has the home that fits it. */
  readonly home?: Home;
}

const MIDDLE: Position = [2, 2];

export function otherNewTile(tile: number | undefined): number {
  return tile === 2 ? 4 : 2;
}

/** Advises on a position, and follows a game that is played elsewhere: a move brings no tile until the player puts it down. */
export class Solver implements Activity {
  readonly isHandsOn = true;
  readonly takesBoards = true;
  readonly game: string;
  /** For this board alone, in place of the setting. */
  readonly chosenMethod = signal<Method | undefined>(undefined);
  readonly isThinking = signal(false);
  /** Where the keys would put the new tile, once they have been used. */
  readonly #cursor = signal<Position | undefined>(undefined);
  /** The present one is last. */
  readonly #steps: Signal<readonly Step[]>;
  readonly #step = computed(() => this.#steps.value.at(-1) as Step);
  readonly #firstHome: Home;
  readonly #sandbox: Sandbox;
  readonly #parts: Parts;
  readonly close: () => void;

  constructor({ game, grid }: Setup, parts: Parts, { isPlacing, method, home }: Start = {}) {
    this.game = game;
    this.#firstHome = home ?? fittingHome(grid);
    this.chosenMethod.value = method;
    this.#parts = parts;
    this.#steps = signal([{ grid, isPlacing }]);
    this.#sandbox = new Sandbox({ game, grid }, (move) => this.#afterMove(move));
    this.close = effect(() => this.#advise(this.#step.value, this.method));
  }

  get shown(): SlidingGame {
    return this.#sandbox.shown;
  }

  get title(): Activity['title'] {
    return { text: say('solver.name') };
  }

  get grid(): Grid {
    return this.#step.value.grid;
  }

  get state(): 'advising' | 'placing' {
    return this.#step.value.isPlacing ? 'placing' : 'advising';
  }

  get method(): Method {
    return this.chosenMethod.value ?? this.#parts.settings.get(traitsOf(this).methodSetting);
  }

  get advice(): Advice | undefined {
    const { advice } = this.#step.value;
    return advice?.method === this.method ? advice : undefined;
  }

  /** The value of the tile that was just put down. */
  get newTile(): number | undefined {
    const { grid, newTile } = this.#step.value;
    return newTile && valueAt(grid, newTile);
  }

  get marks(): Marks | null {
    if (this.state === 'placing') return { goal: this.#cursor.value };
    const hint = this.advice?.hint;
    const marks = hint && marksOfHint(hint);
    return { ...marks, goal: marks?.goal ?? this.#step.value.newTile };
  }

  get address(): string {
    const method = this.chosenMethod.value;
    return `?solve=${this.grid.join('/')}${method ? `&method=${method}` : ''}${this.state === 'placing' ? '&placing' : ''}`;
  }

  get canUndo(): boolean {
    return this.#steps.value.length > 1;
  }

  get takesNext(): boolean {
    return !!this.advice?.solution?.length;
  }

  obey(command: Command): boolean {
    const { isPlacing, newTile } = this.#step.peek();
    const hint = this.advice?.hint;
    if (command === 'undo') this.#undo();
    else if (command === 'next' && hint) return this.obey(hint.direction);
    else if (typeof command === 'object' && (isPlacing || newTile))
      this.#place(
        command.tap,
        isSameCell(command.tap, newTile) ? otherNewTile(this.newTile) : (this.newTile ?? 2),
      );
    else if (!isPlacing) return batch(() => this.#sandbox.obey(command));
    return true;
  }

  /** Puts the new tile down at the cursor, or changes the one that was just put down. */
  type(tile: 2 | 4): void {
    const { isPlacing, newTile } = this.#step.peek();
    const cell = isPlacing ? this.#cursor.peek() : newTile;
    if (cell) this.#place(cell, tile);
  }

  moveCursor(direction: Direction): void {
    this.#cursor.value = neighbourOf(this.#cursor.peek() ?? MIDDLE, direction, this.grid.length);
  }

  /** It stays while a game is followed, unless the moves show another. */
  get #home(): Home | undefined {
    if (!this.shown.session.rules.refill) return undefined;
    const finder = new HomeFinder(this.#firstHome);
    for (const [index, { played }] of this.#steps.peek().entries()) {
      const before = this.#steps.peek()[index - 1];
      if (played && before) finder.note(Uint8Array.from(ranksOf(before.grid)), played);
    }
    return finder.home;
  }

  #afterMove(move: Move): void {
    const { grid, rules } = this.shown.session;
    this.#cursor.value = undefined;
    this.#steps.value = [
      ...this.#steps.peek(),
      { grid, played: move.direction, isPlacing: !!rules.refill, advice: adviceAfter(this.advice, move) },
    ];
  }

  /** A new tile that is already down gives way to this one. */
  #place(cell: Position, tile: number): void {
    const earlier = this.#steps.peek().slice(0, this.#step.peek().isPlacing ? undefined : -1);
    const { grid } = earlier.at(-1) as Step;
    if (!valueAt(grid, cell)) this.#setOut([...earlier, { grid: withTile(grid, cell, tile), newTile: cell }]);
  }

  #undo(): void {
    if (!this.canUndo) return;
    const steps = this.#steps.peek().slice(0, -1);
    if (!this.shown.canUndo()) this.#setOut(steps);
    else
      batch(() => {
        this.shown.undo();
        this.#steps.value = steps;
      });
  }

  #setOut(steps: readonly Step[]): void {
    batch(() => {
      this.#steps.value = steps;
      this.#sandbox.setOut({ game: this.game, grid: this.grid });
    });
  }

  /** Gives a function that tells it that the answer is no longer wanted. */
  #advise(step: Step, method: Method): (() => void) | undefined {
    const isNeeded = !step.isPlacing && step.advice?.method !== method;
    this.isThinking.value = isNeeded;
    if (!isNeeded) return undefined;
    const leaving = new AbortController();
    untracked(() => askAdvice(this.game, step.grid, method, this.#home, leaving.signal)).then(
      (advice) => {
        if (!leaving.signal.aborted)
          this.#steps.value = [...this.#steps.peek().slice(0, -1), { ...step, advice }];
      },
      (error) => {
        if (leaving.signal.aborted) return;
        this.isThinking.value = false;
        void this.#parts.notices.refuse('failed.coach', error);
      },
    );
    return () => leaving.abort();
  }
}
