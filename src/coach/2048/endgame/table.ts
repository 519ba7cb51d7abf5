import {
  type Bitboard,
  BOTTOM,
  CHANCE_OF_FOUR,
  countCells,
  emptyCells,
  listSlides,
  MAX_RANK,
  SLIDE_LENGTH,
  TOP,
  toBitboard,
} from '../board/bitboard.ts';
import type { Formation } from './formation.ts';

const SLOT_BITS = 21;
/** A slot holds a board's top and bottom, and its chance. */
const SLOT_LENGTH = 3;
/** How many slots a board may lie in. */
const PROBES = 16;
/** More moves than eight free cells can last. */
const MOST_MOVES = 512;
const SLIDES_LENGTH = 4 * SLIDE_LENGTH;
const EVERY_CELL = 0x11111111;

/**
 * The exact chances of bringing a tile of the goal's rank to a goal cell. Play is lost when it is stuck, shifts a
 * locked tile, or makes a tile above the goal. Chances are worked out when first needed, and kept: a full
 * table forgets some, which costs time and changes none.
 */
export class ChanceTable {
  private readonly boards = new Int32Array(SLOT_LENGTH << SLOT_BITS);
  private readonly chances = new Float32Array(this.boards.buffer);
  private readonly slides = new Int32Array(MOST_MOVES * SLIDES_LENGTH);
  /** Locked tiles are written as `MAX_RANK`, which merges with nothing, so their values do not matter. */
  private lockedTop = 0;
  private lockedBottom = 0;
  private goalTop = 0;
  private goalBottom = 0;
  /** The goal's rank in every cell. */
  private goal = 0;

  /** Of a board that has slid and awaits its new tile, in the formation's view. */
  chanceOf({ locked, goalCells, goalRank }: Formation, ranks: readonly number[]): number {
    const marking = (cells: readonly number[], rank: number): Bitboard =>
      toBitboard(ranks.map((_, cell) => (cells.includes(cell) ? rank : 0)));
    this.aimAt(marking(locked, MAX_RANK), marking(goalCells, 1), Math.imul(goalRank, EVERY_CELL));
    return this.average(...toBitboard(ranks), 0);
  }

  private aimAt([lockedTop, lockedBottom]: Bitboard, [goalTop, goalBottom]: Bitboard, goal: number): void {
    const isSame =
      lockedTop === this.lockedTop &&
      lockedBottom === this.lockedBottom &&
      goalTop === this.goalTop &&
      goalBottom === this.goalBottom &&
      goal === this.goal;
    if (isSame) return;
    this.boards.fill(0);
    Object.assign(this, { lockedTop, lockedBottom, goalTop, goalBottom, goal });
  }

  /** Over every new tile. */
  private average(top: number, bottom: number, depth: number): number {
    const { boards, chances, goal, lockedTop, lockedBottom } = this;
    if ((top & lockedTop) !== lockedTop || (bottom & lockedBottom) !== lockedBottom) return 0;
    if ((emptyCells(top ^ goal) & this.goalTop) | (emptyCells(bottom ^ goal) & this.goalBottom)) return 1;
    const above = (goal + EVERY_CELL) | 0;
    if (emptyCells(top ^ above) | emptyCells(bottom ^ above)) return 0;
    const known = this.slotOf(top, bottom);
    if (boards[known] === top && boards[known + 1] === bottom) return chances[known + 2] as number;

    const inTop = emptyCells(top);
    const inBottom = emptyCells(bottom);
    let twos = 0;
    let fours = 0;
    for (let empty = inTop; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top | two, bottom, depth);
      fours += this.best(top | (two << 1), bottom, depth);
    }
    for (let empty = inBottom; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top, bottom | two, depth);
      fours += this.best(top, bottom | (two << 1), depth);
    }
    // Later boards may have taken the slot that was free.
    const slot = this.slotOf(top, bottom);
    boards[slot] = top;
    boards[slot + 1] = bottom;
    chances[slot + 2] = ((1 - CHANCE_OF_FOUR) * twos + CHANCE_OF_FOUR * fours) / countCells(inTop, inBottom);
    // Read back, so that it is rounded as it will be when it is next asked for.
    return chances[slot + 2] as number;
  }

  private best(top: number, bottom: number, depth: number): number {
    const { slides } = this;
    const start = depth * SLIDES_LENGTH;
    const end = listSlides(top, bottom, slides, start);
    let best = 0;
    for (let at = start; at < end; at += SLIDE_LENGTH) {
      const chance = this.average(slides[at + TOP] as number, slides[at + BOTTOM] as number, depth + 1);
      if (chance > best) best = chance;
    }
    return best;
  }

  /** Where the board lies, or else where it is to go. No board's top is 0, since its corner is locked. */
  private slotOf(top: number, bottom: number): number {
    const { boards } = this;
    const mixed = Math.imul(top ^ (top >>> 15), 0x85ebca6b) ^ Math.imul(bottom ^ (bottom >>> 15), 0xc2b2ae35);
    const first = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (let probe = 0; probe < PROBES; probe++) {
      const slot = ((first + probe) & ((1 << SLOT_BITS) - 1)) * SLOT_LENGTH;
      if (boards[slot] === 0 || (boards[slot] === top && boards[slot + 1] === bottom)) return slot;
    }
    return first * SLOT_LENGTH;
  }
}
