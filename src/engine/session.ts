import { DIRECTIONS, type Direction } from '../board/direction.ts';
import { createGameBoard } from '../board/gameBoard.ts';
import { fill, type Grid, type TileBoard, toGrid } from '../board/grid.ts';
import { type Dealer, seededDealer } from './dealer.ts';
import {
  applyEvents,
  type Move,
  revertEvents,
  type SlideEvent,
  type SpawnEvent,
  type Turn,
} from './events.ts';
import { checkedHeader, type Header } from './header.ts';
import { inputError } from './inputError.ts';
import { type Checkpoint, type KeptMove, Line, SEGMENT_MOVES } from './line.ts';
import type { Rules } from './rules.ts';

/** The most turns that a log may hold, `start` included. Play stops here so that every game exports. */
export const MAX_TURNS = 1_000_000;

export type Status = 'idle' | 'playing' | 'win' | 'lose';

/** One game: its header, its turns and a cursor among them. Board and score are the fold up to the cursor. */
export class Session {
  readonly rules: Rules;
  #header: Header;
  #dealer: Dealer | undefined;
  #started = false;
  #opening: Turn | null = null;
  #line = new Line();
  #cursor = 0;
  #score = 0;
  readonly #board: TileBoard;

  constructor(rules: Rules, header: Omit<Header, 'game'>, dealer?: Dealer) {
    this.rules = rules;
    this.#header = checkedHeader(rules, header);
    this.#dealer = dealer;
    this.#board = createGameBoard<number>(header.size);
    fill(this.#board, header.board ?? []);
  }

  get header(): Header {
    return this.#header;
  }

  /** The `start` turn; `null` while idle, and in a game that goes on from a given board. */
  get opening(): Turn | null {
    return this.#opening;
  }

  /** Every move, undone ones included. */
  get line(): Line {
    return this.#line;
  }

  /** How many moves there are, undone ones included. */
  get length(): number {
    return this.#line.length;
  }

  /** How many moves lead to the present board. */
  get cursor(): number {
    return this.#cursor;
  }

  get score(): number {
    return this.#score;
  }

  get grid(): Grid {
    return toGrid(this.#board);
  }

  /** The playing time at the last move before the cursor, where it was recorded. */
  get ms(): number | undefined {
    return this.#cursor > 0 ? this.#line.at(this.#cursor - 1).ms : undefined;
  }

  get target(): number | undefined {
    return this.#header.target ?? this.rules.target?.usual(this.#header.size);
  }

  get hasWon(): boolean {
    return this.rules.hasWon(this.#board, this.target);
  }

  get canMove(): boolean {
    return this.rules.canMove(this.#board);
  }

  /** The directions that would be a turn now. */
  get legalMoves(): Direction[] {
    if (!this.#started || this.isAtTurnLimit) return [];
    return DIRECTIONS.filter(
      (direction) => this.rules.slide(this.#board, { direction, count: 1 }).length > 0,
    );
  }

  get status(): Status {
    if (!this.#started) return 'idle';
    if (this.hasWon) return 'win';
    return this.canMove ? 'playing' : 'lose';
  }

  get isAtTurnLimit(): boolean {
    return this.#cursor + (this.#opening ? 1 : 0) >= MAX_TURNS;
  }

  annotate(notes: Pick<Header, 'startedAt' | 'assisted'>): void {
    this.#header = checkedHeader(this.rules, { ...this.#header, ...notes });
  }

  /** Plays the `start` turn, unless the game has begun. */
  start(ms?: number, dealer: Dealer = this.#ownDealer()): Turn | null {
    if (this.#started) return null;
    const spawns = dealer.opening(this.#board);
    this.rules.checkOpening(this.#board, spawns);
    const turn: Turn = { command: 'start', events: spawns, ...(ms !== undefined && { ms }) };
    this.resume(structuredClone(turn));
    return turn;
  }

  /**
   * Begins an idle game from turns that are known to be right, without replaying them. With no
   * arguments, play goes on from the header's board. `known` is the position at the cursor, if the
   * caller has it.
   */
  resume(
    opening: Turn | null = null,
    line: Line = new Line(),
    cursor: number = line.length,
    known?: Checkpoint,
  ): void {
    this.#started = true;
    this.#opening = opening;
    this.#line = line;
    applyEvents(this.#board, opening?.events ?? []);
    // A game without a seed draws from its opening position, so it is just as steady.
    if (this.#header.seed === undefined) this.#dealer ??= seededDealer(this.rules, this.grid.join('/'));
    if (known) this.#jump(cursor, known);
    this.seek(cursor);
  }

  /** Plays one turn and drops the undone ones. A blocked move is no turn, and changes nothing. */
  play(move: Move, ms?: number, dealer: Dealer = this.#ownDealer()): Turn | null {
    if (!this.#started || this.isAtTurnLimit) return null;
    const slides = this.rules.slide(this.#board, move);
    if (slides.length === 0) return null;
    const before = this.#cursor % SEGMENT_MOVES === 0 ? { grid: this.grid, score: this.#score } : null;
    const kept = { direction: move.direction, count: move.count, spawn: this.#deal(slides, dealer), ms };
    this.#line.truncate(this.#cursor);
    this.#line.push(kept, before);
    return this.#advance(kept, slides);
  }

  undo(): Turn | null {
    if (this.#cursor === 0) return null;
    this.seek(this.#cursor - 1);
    const kept = this.#line.at(this.#cursor);
    return turnOf(kept, this.rules.slide(this.#board, kept));
  }

  redo(): Turn | null {
    if (this.#cursor === this.length) return null;
    const kept = this.#line.at(this.#cursor);
    const slides = this.rules.slide(this.#board, kept);
    applyEvents(this.#board, slides);
    return this.#advance(kept, slides);
  }

  /** Moves the cursor, by way of the nearest checkpoint. */
  seek(cursor: number): void {
    if (!Number.isInteger(cursor) || cursor < 0 || cursor > this.length) {
      throw inputError('bad-argument', `expected a move from 0 to ${this.length}, found ${cursor}`);
    }
    const index = Math.min(Math.floor(cursor / SEGMENT_MOVES), this.#line.segments.length - 1);
    const checkpoint = this.#line.segments[index];
    if (checkpoint && (cursor < this.#cursor || index * SEGMENT_MOVES > this.#cursor)) {
      this.#jump(index * SEGMENT_MOVES, checkpoint);
    }
    while (this.#cursor < cursor) this.redo();
  }

  /** A game of its own with the first `length` moves of this one, at the last of them. */
  copy(length: number = this.length): Session {
    const line = this.#line.copy();
    line.truncate(length);
    return this.#on(line, line.length);
  }

  /** A game of its own with all moves of this one, undone ones too, and the same cursor. */
  clone(): Session {
    return this.#on(this.#line.copy(), this.#cursor, { grid: this.grid, score: this.#score });
  }

  /** The turns up to the cursor, with all their events, one at a time. */
  *turns(): Generator<Turn> {
    if (this.#opening) yield structuredClone(this.#opening);
    const walker = this.copy(this.#cursor);
    walker.seek(0);
    for (let turn = walker.redo(); turn; turn = walker.redo()) yield turn;
  }

  #on(line: Line, cursor: number, known?: Checkpoint): Session {
    const session = new Session(this.rules, this.#header, this.#dealer);
    if (this.#started) session.resume(this.#opening, line, cursor, known);
    return session;
  }

  #jump(cursor: number, { grid, score }: Checkpoint): void {
    fill(this.#board, grid);
    this.#score = score;
    this.#cursor = cursor;
  }

  #ownDealer(): Dealer {
    const { seed } = this.#header;
    if (seed !== undefined) this.#dealer ??= seededDealer(this.rules, seed);
    return this.#dealer ?? seededDealer(this.rules, '');
  }

  /** Applies the slides and draws the tile that follows, or leaves the board as it was if that is illegal. */
  #deal(slides: readonly SlideEvent[], dealer: Dealer): SpawnEvent | null {
    applyEvents(this.#board, slides);
    try {
      const spawn = dealer.refill?.(this.#board, this.#cursor + 1) ?? null;
      if (spawn) this.rules.refill?.check(this.#board, spawn);
      return spawn;
    } catch (error) {
      revertEvents(this.#board, slides);
      throw error;
    }
  }

  #advance(kept: KeptMove, appliedSlides: readonly SlideEvent[]): Turn {
    if (kept.spawn) applyEvents(this.#board, [kept.spawn]);
    this.#score += this.rules.points(appliedSlides);
    this.#cursor++;
    return turnOf(kept, appliedSlides);
  }
}

function turnOf({ direction, count, spawn, ms }: KeptMove, slides: readonly SlideEvent[]): Turn {
  return {
    command: direction,
    ...(count > 1 && { count }),
    events: spawn ? [...slides, spawn] : slides,
    ...(ms !== undefined && { ms }),
  };
}
