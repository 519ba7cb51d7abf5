import { DIRECTIONS } from '../../../board/direction.ts';
import { CHANCE_OF_FOUR } from '../board/bitboard.ts';
import { BLOCKED, countEmptyRanks, slideRanks } from '../board/rankBoard.ts';

/** The most new tiles that a danger looks ahead. */
export const FARTHEST_DANGER = 6;

/** Exact chances that a game ends soon, however well it is played. It remembers the boards that it has met. */
export class Danger {
  private readonly size: number;
  private readonly known = new Map<string, number>();
  /** Room for the four slides at each distance. */
  private readonly slides: Uint8Array[][] = [];

  constructor(size: number) {
    this.size = size;
  }

  /** How many boards it has worked out so far. */
  get work(): number {
    return this.known.size;
  }

  /** The chance that one of the next `within` new tiles ends the game, on a board that awaits the first. */
  afterSlide(board: Uint8Array, within: number): number {
    const empty = countEmptyRanks(board);
    if (empty > within) return 0;
    const key = within > 1 ? String.fromCharCode.apply(null, board as unknown as number[]) + within : '';
    const known = key ? this.known.get(key) : undefined;
    if (known !== undefined) return known;

    let total = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      board[cell] = 1;
      total += (1 - CHANCE_OF_FOUR) * this.afterSpawn(board, within - 1);
      board[cell] = 2;
      total += CHANCE_OF_FOUR * this.afterSpawn(board, within - 1);
      board[cell] = 0;
    }
    if (key) this.known.set(key, total / empty);
    return total / empty;
  }

  /** The same on a board that awaits a move. It is 1 when there is none. */
  afterSpawn(board: Uint8Array, within: number): number {
    this.slides[within] ??= DIRECTIONS.map(() => new Uint8Array(board.length));
    const slides = this.slides[within];
    let legal = 0;
    for (const direction of DIRECTIONS) {
      const slid = slides[legal] as Uint8Array;
      if (slideRanks(board, this.size, direction, slid) === BLOCKED) continue;
      // A board must fill up to be lost, and each new tile takes one cell.
      if (countEmptyRanks(slid) > within) return 0;
      legal++;
    }
    let least = 1;
    for (let index = 0; index < legal && least > 0; index++) {
      least = Math.min(least, this.afterSlide(slides[index] as Uint8Array, within));
    }
    return least;
  }
}
