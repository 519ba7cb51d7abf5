import type { Direction } from '../board/direction.ts';
import type { Grid, ReadonlyGrid } from '../board/grid.ts';
import type { Dealer } from '../engine/dealer.ts';
import type { Move, Turn } from '../engine/events.ts';
import { USUAL_SIZE } from '../engine/header.ts';
import { mismatch } from '../engine/inputError.ts';
import { type GameRecord, recordOf } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { Session, type Status } from '../engine/session.ts';
import { checkDirection } from './checkDirection.ts';
import { freshSeed } from './freshSeed.ts';

export type GameChange =
  { readonly kind: 'turn' | 'undo' | 'redo'; readonly turn: Turn } | { readonly kind: 'reset' };

export type GameListener = (change: GameChange) => void;

export interface SlidingGameOptions {
  /** 3 to 8. The default is the grid's size, or 4. */
  readonly size?: number;
  /** Fixes every draw. The default is fresh and random at each restart. */
  readonly seed?: string;
}

interface Setup extends SlidingGameOptions {
  readonly board: ReadonlyGrid | undefined;
  readonly target?: number;
  /** Replaces the seeded draws. */
  readonly dealer: Dealer | undefined;
}

/** What `Game` and `GameOfFifteen` share: a session, a way to begin it again, and listeners. */
export abstract class SlidingGame {
  #newSession: () => Session;
  readonly #listeners = new Set<GameListener>();
  #session: Session;

  /** @internal */
  protected constructor(rules: Rules, { board, size, seed, target, dealer }: Setup) {
    const withSeed = (): string | undefined => (dealer ? undefined : (seed ?? freshSeed()));
    const header = { size: size ?? board?.length ?? USUAL_SIZE, target, board: board as Grid | undefined };
    this.#session = new Session(rules, { ...header, seed: withSeed() }, dealer);
    // The session's own copy, since the caller may go on to change theirs.
    const checked = this.#session.header;
    this.#newSession = () => new Session(rules, { ...checked, seed: withSeed() }, dealer);
  }

  /** The grid. Before `start()` it is the initial state, or empty. */
  getState(): Grid {
    return this.#session.grid;
  }

  getStatus(): Status {
    return this.#session.status;
  }

  getScore(): number {
    return this.#session.score;
  }

  hasWon(): boolean {
    return this.#session.hasWon;
  }

  canMove(): boolean {
    return this.#session.canMove;
  }

  /** The directions that would be a turn now, in the order up, down, left, right. */
  legalMoves(): Direction[] {
    return this.#session.legalMoves;
  }

  /** An independent game with the same turns, cursor and seed, and no listeners. */
  clone(): this {
    // Not `new this.constructor()`, since a subclass may need arguments.
    const { rules, header } = this.#session;
    const clone: this = Reflect.construct(
      SlidingGame,
      [rules, { size: header.size, seed: '' }],
      this.constructor,
    );
    clone.#session = this.#session.clone();
    clone.#newSession = this.#newSession;
    return clone;
  }

  /** Deals the opening position. Does nothing unless the game is idle. */
  start(): void {
    this.#announce('turn', this.#session.start());
  }

  /** Returns to the initial state, idle. */
  restart(): void {
    this.adopt(this.#newSession());
  }

  /** Plays one turn. Does nothing when the game is idle or the move is blocked. */
  move(direction: Direction): void {
    this.play({ direction, count: 1 });
  }

  moveLeft(): void {
    this.move('left');
  }

  moveRight(): void {
    this.move('right');
  }

  moveUp(): void {
    this.move('up');
  }

  moveDown(): void {
    this.move('down');
  }

  undo(): void {
    this.#announce('undo', this.#session.undo());
  }

  redo(): void {
    this.#announce('redo', this.#session.redo());
  }

  canUndo(): boolean {
    return this.#session.cursor > 0;
  }

  canRedo(): boolean {
    return this.#session.cursor < this.#session.length;
  }

  /** Calls the listener after every change. Returns a function that unsubscribes. */
  subscribe(listener: GameListener): () => void {
    const subscription: GameListener = (change) => listener(change);
    this.#listeners.add(subscription);
    return () => {
      this.#listeners.delete(subscription);
    };
  }

  /** The game up to the present board. `short` leaves out the events that follow from the commands. */
  getRecord({ short = false }: { short?: boolean } = {}): GameRecord {
    return recordOf(this.#session, short);
  }

  /** @internal */
  get session(): Session {
    return this.#session;
  }

  /** @internal Plays a move at a playing time, and tells whether it was a turn. */
  play(move: Move, ms?: number): boolean {
    checkDirection(move.direction);
    if (!Number.isInteger(move.count) || move.count < 1) {
      throw mismatch('bad-argument', 'a count from 1', move.count);
    }
    const turn = this.#session.play(move, ms);
    this.#announce('turn', turn);
    return turn !== null;
  }

  /** @internal */
  seek(cursor: number): void {
    this.#session.seek(cursor);
    this.#notify({ kind: 'reset' });
  }

  /** @internal Goes on with another session of the same game. */
  adopt(session: Session): void {
    this.#session = session;
    this.#notify({ kind: 'reset' });
  }

  #announce(kind: 'turn' | 'undo' | 'redo', turn: Turn | null): void {
    if (turn) this.#notify({ kind, turn });
  }

  #notify(change: GameChange): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}
