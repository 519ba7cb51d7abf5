import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { isDirection } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { type Position, positionAt, valueAt } from '../../engine/events.ts';
import { type InputError, isInputError } from '../../engine/inputError.ts';
import { sessionAt } from '../../formats/board/position.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { newGame } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import type { Kind } from '../gameTraits.ts';
import type { Setup } from '../sandbox.ts';
import {
  cellAfter,
  cellBefore,
  emptyGrid,
  fitted,
  isSameCell,
  neighbourOf,
  type TileSet,
  tileSetOf,
  withTile,
} from './tiles.ts';

/** A board that need not be a position yet. */
export interface Sketch extends Setup {
  /** Why its text could not be read for certain, and the cells to check. */
  readonly doubt?: { readonly fault: InputError; readonly cells: readonly Position[] };
  /** That text, until the board is changed. */
  readonly text?: string;
}

const FIRST_CELL: Position = [1, 1];
/** Hosts refuse very long addresses. */
const LONGEST_KEPT_TEXT = 500;

/** Sets up a board. Tiles that can repeat are chosen for the cell at the cursor; the others are tapped in, in order. */
export class Editor implements Activity {
  readonly isHandsOn = true;
  readonly takesBoards = true;
  /** Until a cell has been chosen, there is none. */
  readonly #chosenCell = signal<Position | undefined>(undefined);
  /** The present one is last. */
  readonly #sketches: Signal<readonly Sketch[]>;
  /** The digits typed at the cursor so far. */
  #typed = '';
  /** The cell just filled, until the cursor moves again or the board changes. */
  #entered: Position | undefined;

  readonly #shown = computed(() => {
    const { game, grid } = this.sketch;
    // The rules would refuse a board that is half set up.
    const session = sessionAt({ ...rulesOf(game), checkTiles() {} }, grid);
    const shown = newGame(this.kind);
    shown.adopt(session);
    return shown;
  });

  /** Undo leads back to `earlier`. */
  constructor(sketch: Sketch, earlier?: Setup) {
    this.#sketches = signal(earlier ? [earlier, sketch] : [sketch]);
    this.#chosenCell.value = sketch.doubt?.cells[0];
  }

  get sketch(): Sketch {
    return this.#sketches.value.at(-1) as Sketch;
  }

  get kind(): Kind {
    return { game: this.sketch.game, size: this.sketch.grid.length };
  }

  get tileSet(): TileSet {
    return tileSetOf(this.kind);
  }

  get cursor(): Position {
    return this.#chosenCell.value ?? FIRST_CELL;
  }

  get shown(): SlidingGame {
    return this.#shown.value;
  }

  get title(): Activity['title'] {
    return { text: say('solver.name') };
  }

  get marks(): Marks {
    const goal = this.tileSet.hasEachOnce ? this.#chosenCell.value : this.cursor;
    return { goal, cells: this.sketch.doubt?.cells.filter((cell) => !isSameCell(cell, goal)) };
  }

  get address(): string {
    const { game, grid, text } = this.sketch;
    // Or a reload would turn a guess into a certainty.
    if (text && text.length <= LONGEST_KEPT_TEXT) return `?${new URLSearchParams({ solve: text })}`;
    return `?solve=${grid.join('/')}&editing=${game}`;
  }

  get isEmpty(): boolean {
    return !this.sketch.grid.flat().some(Boolean);
  }

  get canUndo(): boolean {
    return this.#sketches.value.length > 1;
  }

  /** The smallest tile that the board must hold, and does not. */
  get missingTile(): number | undefined {
    const { tiles, hasEachOnce } = this.tileSet;
    const placed = this.sketch.grid.flat();
    return hasEachOnce ? tiles.find((tile) => !placed.includes(tile)) : undefined;
  }

  /** What the rules have against the board. */
  get fault(): InputError | null {
    try {
      rulesOf(this.sketch.game).checkTiles(this.sketch.grid);
      return null;
    } catch (error) {
      if (isInputError(error)) return error;
      throw error;
    }
  }

  get isReady(): boolean {
    return !this.isEmpty && !this.fault;
  }

  obey(command: Command): boolean {
    if (command === 'undo') this.undo();
    else if (isDirection(command)) this.#choose(neighbourOf(this.cursor, command, this.kind.size));
    else if (typeof command === 'object') this.#tap(command.tap);
    return true;
  }

  /** Puts a tile at the cursor, which moves on. */
  enter(tile: number): void {
    batch(() => {
      this.#put(tile);
      this.#moveOn();
    });
  }

  /** However many separators follow a number, the cursor moves on once. */
  endNumber(): void {
    if (this.#typed) this.#moveOn();
  }

  /** The cell gets the smallest tile that begins with the digits so far. A digit that fits none begins the next cell. */
  type(digit: string): void {
    const tileOf = (digits: string): number | undefined =>
      [0, ...this.tileSet.tiles].find((tile) => String(tile).startsWith(digits));
    const goesOn = tileOf(this.#typed + digit) !== undefined;
    const digits = goesOn ? this.#typed + digit : digit;
    const tile = tileOf(digits);
    if (tile === undefined) return;
    batch(() => {
      const { cursor } = this;
      // On the way to 12, the 1 may have been taken from another cell.
      if (this.#typed && goesOn) this.undo();
      this.#choose(goesOn ? cursor : cellAfter(cursor, this.kind.size));
      this.#put(tile);
      this.#typed = digits;
    });
  }

  /** Takes back the entry just made. Otherwise, as in a text, an empty cell's turn goes to the one before it. */
  erase(): void {
    const entered = this.#entered;
    batch(() => {
      if (entered) {
        this.undo();
        this.#choose(entered);
        return;
      }
      if (!valueAt(this.sketch.grid, this.cursor)) this.#choose(cellBefore(this.cursor, this.kind.size));
      this.#put(0);
    });
  }

  clear(): void {
    this.#begin({ game: this.kind.game, grid: emptyGrid(this.kind.size) });
  }

  /** Another size keeps the tiles that fit, and another game none. */
  changeKind(kind: Kind): void {
    const kept = kind.game === this.kind.game ? this.sketch.grid : [];
    this.#begin({ game: kind.game, grid: fitted(kept, kind) });
  }

  /** The cursor goes to the first cell that this changes. */
  undo(): void {
    if (!this.canUndo) return;
    const undone = this.sketch.grid.flat();
    batch(() => {
      this.#sketches.value = this.#sketches.peek().slice(0, -1);
      const { size } = this.kind;
      const index = this.sketch.grid.flat().findIndex((tile, at) => tile !== undone[at]);
      this.#choose(index < 0 ? undefined : positionAt(index, size));
    });
  }

  close(): void {}

  #begin(sketch: Sketch): void {
    batch(() => {
      this.#choose(undefined);
      this.#sketches.value = [...this.#sketches.peek(), sketch];
    });
  }

  #moveOn(): void {
    const { cursor } = this;
    this.#choose(cellAfter(cursor, this.kind.size));
    this.#entered = cursor;
  }

  #choose(cell: Position | undefined): void {
    this.#entered = undefined;
    this.#typed = '';
    this.#chosenCell.value = cell;
  }

  #tap(cell: Position): void {
    batch(() => {
      this.#choose(cell);
      if (!this.tileSet.hasEachOnce) return;
      this.#put(valueAt(this.sketch.grid, cell) ? 0 : (this.missingTile ?? 0));
      this.#choose(undefined);
    });
  }

  #put(tile: number): void {
    const { game, grid, doubt } = this.sketch;
    const isTaken = (other: number): boolean => this.tileSet.hasEachOnce && other === tile;
    const others: Grid = grid.map((row) => row.map((other) => (isTaken(other) ? 0 : other)));
    // A board that holds each tile once shows by itself what it still lacks.
    const doubtful = this.tileSet.hasEachOnce ? [] : (doubt?.cells ?? []);
    const cells = doubtful.filter((cell) => !isSameCell(cell, this.cursor));
    this.#typed = '';
    this.#sketches.value = [
      ...this.#sketches.peek(),
      {
        game,
        grid: withTile(others, this.cursor, tile),
        ...(doubt && cells.length > 0 && { doubt: { ...doubt, cells } }),
      },
    ];
  }
}
