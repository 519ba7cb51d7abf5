import {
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
import { TILES } from '../board/rankBoard.ts';
import type { Formation } from './formation.ts';

/** A slot is eight bytes: a board's key and its chance. Memory that is never touched costs nothing. */
const SLOTS = { usual: 2_500_000, forLargestGoal: 6_500_000 };
/** A table this full starts afresh. No one position needs as many boards, so it then gets done. */
const MOST_LOAD = 0.9;
/** 256. So a free cell is a digit from 0 to 8, and nine of them fit into a key. */
const LARGEST_GOAL = 8;
const BASE = LARGEST_GOAL + 1;
/** With nine free cells, play that has passed the goal's value by this much is given up, to keep the table small. */
const SLACK_OF_NINE = 64;
/** More moves than the free cells can last. */
const MOST_MOVES = 1200;
const SLIDES_LENGTH = 4 * SLIDE_LENGTH;
const EVERY_CELL = 0x11111111;

/** Each row as a number. Its locked cells, which come first, are leading zeros. */
function rowNumbers(): Uint16Array {
  return new Uint16Array(0x10000).map((_, row) =>
    [0, 4, 8, 12].reduce((number, shift) => number * BASE + (((row >> shift) & 15) % MAX_RANK), 0),
  );
}

/**
 * The exact chances of bringing a tile of the goal's rank to a goal cell. Play is lost when it is stuck, shifts a
 * locked tile, or makes a tile above the goal. Chances are worked out when first needed, and kept until the
 * formation changes. Forgetting them costs time, and changes none.
 */
export class ChanceTable {
  private readonly keys = new Int32Array(2 * SLOTS.forLargestGoal);
  private readonly chances = new Float32Array(this.keys.buffer);
  private readonly slides = new Int32Array(MOST_MOVES * SLIDES_LENGTH);
  private readonly rowNumbers = rowNumbers();
  /** For each row, how many numbers its free cells can stand for. */
  private readonly rowRanges = new Int32Array(4);
  private name = '';
  private slots = 0;
  private stored = 0;
  private lockedTop = 0;
  private lockedBottom = 0;
  private goalTop = 0;
  private goalBottom = 0;
  /** The goal's rank in every cell. */
  private goal = 0;
  private mostSum = 0;

  /**
   * Of a board that has slid and awaits its new tile, in the formation's view. Its locked tiles are written as
   * `MAX_RANK`, which merges with nothing.
   */
  chanceOf(formation: Formation, ranks: readonly number[]): number {
    this.aimAt(formation);
    const sum = ranks.reduce((total, rank) => total + (TILES[rank % MAX_RANK] as number), 0);
    return this.average(...toBitboard(ranks), sum, 0);
  }

  private aimAt({ view, locked, goalCells, goalRank }: Formation): void {
    const name = [locked, goalCells, goalRank].join(' ');
    if (name === this.name) return;
    this.name = name;
    this.clear();
    this.slots = goalRank === LARGEST_GOAL ? SLOTS.forLargestGoal : SLOTS.usual;
    [this.lockedTop, this.lockedBottom] = toBitboard(
      view.map((_, cell) => (locked.includes(cell) ? MAX_RANK : 0)),
    );
    [this.goalTop, this.goalBottom] = toBitboard(view.map((_, cell) => Number(goalCells.includes(cell))));
    this.goal = Math.imul(goalRank, EVERY_CELL);
    this.mostSum = locked.length < 8 ? 2 ** goalRank + SLACK_OF_NINE : 8 * 2 ** goalRank;
    this.rowRanges.set(
      [0, 1, 2, 3].map((row) => BASE ** (4 - locked.filter((cell) => cell >> 2 === row).length)),
    );
  }

  private clear(): void {
    this.keys.fill(0, 0, 2 * this.slots);
    this.stored = 0;
  }

  /** Over every new tile. `sum` is that of the free tiles. */
  private average(top: number, bottom: number, sum: number, depth: number): number {
    const { keys, chances, goal, lockedTop, lockedBottom } = this;
    if ((top & lockedTop) !== lockedTop || (bottom & lockedBottom) !== lockedBottom) return 0;
    if ((emptyCells(top ^ goal) & this.goalTop) | (emptyCells(bottom ^ goal) & this.goalBottom)) return 1;
    const aboveGoal = (goal + EVERY_CELL) | 0;
    if (sum > this.mostSum || emptyCells(top ^ aboveGoal) | emptyCells(bottom ^ aboveGoal)) return 0;
    const key = this.keyOf(top, bottom);
    const known = this.slotOf(key);
    if (keys[known] === key) return chances[known + 1] as number;

    const inTop = emptyCells(top);
    const inBottom = emptyCells(bottom);
    let twos = 0;
    let fours = 0;
    for (let empty = inTop; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top | two, bottom, sum + 2, depth);
      fours += this.best(top | (two << 1), bottom, sum + 4, depth);
    }
    for (let empty = inBottom; empty !== 0; empty &= empty - 1) {
      const two = empty & -empty;
      twos += this.best(top, bottom | two, sum + 2, depth);
      fours += this.best(top, bottom | (two << 1), sum + 4, depth);
    }
    if (++this.stored > MOST_LOAD * this.slots) this.clear();
    // A later board may have taken the slot that was free.
    const slot = this.slotOf(key);
    keys[slot] = key;
    chances[slot + 1] = ((1 - CHANCE_OF_FOUR) * twos + CHANCE_OF_FOUR * fours) / countCells(inTop, inBottom);
    // Read back, so that it is rounded as it will be when it is next asked for.
    return chances[slot + 1] as number;
  }

  private best(top: number, bottom: number, sum: number, depth: number): number {
    const { slides } = this;
    const start = depth * SLIDES_LENGTH;
    const end = listSlides(top, bottom, slides, start);
    let best = 0;
    for (let at = start; at < end && best < 1; at += SLIDE_LENGTH) {
      const chance = this.average(slides[at + TOP] as number, slides[at + BOTTOM] as number, sum, depth + 1);
      if (chance > best) best = chance;
    }
    return best;
  }

  /** The free cells as one number, from 1, since 0 marks a free slot. */
  private keyOf(top: number, bottom: number): number {
    const { rowNumbers, rowRanges } = this;
    let key = rowNumbers[top & 0xffff] as number;
    key = Math.imul(key, rowRanges[1] as number) + (rowNumbers[top >>> 16] as number);
    key = Math.imul(key, rowRanges[2] as number) + (rowNumbers[bottom & 0xffff] as number);
    return Math.imul(key, rowRanges[3] as number) + (rowNumbers[bottom >>> 16] as number) + 1;
  }

  /** Where the board lies, or else where it is to go. */
  private slotOf(key: number): number {
    const { keys, slots } = this;
    let slot = (Math.imul(key ^ (key >>> 13), 0x9e3779b1) >>> 2) % slots;
    while (keys[2 * slot] !== key && keys[2 * slot] !== 0) slot = slot + 1 === slots ? 0 : slot + 1;
    return 2 * slot;
  }
}
