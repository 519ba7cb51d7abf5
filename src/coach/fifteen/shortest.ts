import { DIRECTIONS, type Direction } from '../../board/direction.ts';
import { buildPatternTable, CELL_BITS, movesIn } from './patternTable.ts';
import { listSources, NO_CELL, reflect, reflectCell, reflectTile, type Tiles, widthOf } from './tiles.ts';

/** The tiles of each width, parted so that their tables add up. */
const PATTERNS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  3: [
    [1, 2, 3, 6],
    [4, 5, 7, 8],
  ],
  4: [
    [1, 2, 3, 4, 7],
    [5, 6, 9, 10, 13],
    [8, 11, 12, 14, 15],
  ],
};
export const WIDEST_SEARCHED = 4;
/** `isLate` is asked at a search's first step, and then after every so many. */
const STEPS_PER_CLOCK_READING = 1 << 14;

interface Limits {
  /** The length of a solution that is already known; only shorter ones are looked for. */
  readonly shorterThan?: number;
  /** The cells before this one keep their tiles. */
  readonly firstFree?: number;
  readonly isLate?: () => boolean;
}

interface Tables {
  /** The tables of all patterns, end to end. */
  readonly entries: Int32Array;
  /** By tile: its pattern, and where its cell stands in that pattern's placement. */
  readonly patternOf: Uint8Array;
  readonly shiftOf: Uint8Array;
  readonly patterns: readonly (readonly number[])[];
  readonly tableLength: number;
}

const tablesByWidth: Tables[] = [];

/** Builds the tables of a width the first time that they are asked for. */
export function tablesOf(width: number): Tables {
  tablesByWidth[width] ??= buildTables(width);
  return tablesByWidth[width];
}

function buildTables(width: number): Tables {
  const patterns = PATTERNS[width] ?? [];
  const tableLength = 1 << (CELL_BITS * Math.max(...patterns.map(({ length }) => length)));
  const entries = new Int32Array(patterns.length * tableLength);
  const patternOf = new Uint8Array(width * width);
  const shiftOf = new Uint8Array(width * width);
  patterns.forEach((pattern, index) => {
    entries.set(buildPatternTable(pattern, width), index * tableLength);
    pattern.forEach((tile, place) => {
      patternOf[tile] = index;
      shiftOf[tile] = place * CELL_BITS;
    });
  });
  return { entries, patternOf, shiftOf, patterns, tableLength };
}

/**
 * The shortest solution, by IDA*. Of several it gives the first in the order of `DIRECTIONS`, so the
 * answer after its first move is the rest of it.
 */
export function findShortest(tiles: Tiles, limits: Limits): Direction[] | 'none shorter' | 'late' {
  const { shorterThan = Infinity, firstFree = 0, isLate = () => false } = limits;
  return new Search(tiles, firstFree, isLate).run(shorterThan);
}

/** A limit of work in place of time, so that an answer repeats exactly. */
export function lateAfter(steps: number): () => boolean {
  let readings = 0;
  return () => readings++ * STEPS_PER_CLOCK_READING >= steps;
}

/** Where the reflected position's patterns follow the real one's in `placements` and `needs`. */
const REFLECTION = 4;

class Search {
  private readonly board: Uint8Array;
  private readonly sources: Int8Array;
  private readonly entries: Int32Array;
  private readonly patternOf: Uint8Array;
  private readonly shiftOf: Uint8Array;
  private readonly reflectedCells: Uint8Array;
  private readonly reflectedTiles: Uint8Array;
  /** By pattern: its index into `entries`, and the moves that it needs. */
  private readonly placements = new Int32Array(2 * REFLECTION);
  private readonly needs = new Int32Array(2 * REFLECTION);
  private readonly isLate: () => boolean;
  private readonly lastMoveFirst: Direction[] = [];
  private untilClockReading = 1;
  private late = false;

  constructor(tiles: Tiles, firstFree: number, isLate: () => boolean) {
    const width = widthOf(tiles);
    const tables = tablesOf(width);
    this.board = Uint8Array.from(tiles);
    this.sources = listSources(width, firstFree);
    this.entries = tables.entries;
    this.patternOf = tables.patternOf;
    this.shiftOf = tables.shiftOf;
    this.reflectedCells = this.board.map((_, cell) => reflectCell(cell, width));
    this.reflectedTiles = this.board.map((_, tile) => reflectTile(tile, width));
    this.isLate = isLate;
    this.place(tiles, tables, 0);
    this.place(reflect(tiles), tables, REFLECTION);
  }

  run(shorterThan: number): Direction[] | 'none shorter' | 'late' {
    const need = this.needs.subarray(0, REFLECTION).reduce((sum, moves) => sum + moves);
    const reflectedNeed = this.needs.subarray(REFLECTION).reduce((sum, moves) => sum + moves);
    // Every solution has the parity of the estimate.
    for (let length = Math.max(need, reflectedNeed); length < shorterThan; length += 2) {
      if (this.descend(this.board.indexOf(0), NO_CELL, length, need, reflectedNeed)) {
        return this.late ? 'late' : this.lastMoveFirst.reverse();
      }
    }
    return 'none shorter';
  }

  private place(tiles: Tiles, { patterns, tableLength }: Tables, first: number): void {
    patterns.forEach((pattern, index) => {
      const placement = pattern.reduceRight((cells, tile) => (cells << CELL_BITS) | tiles.indexOf(tile), 0);
      const at = index * tableLength + placement;
      this.placements[first + index] = at;
      this.needs[first + index] = movesIn(this.entries[at] as number, tiles.indexOf(0));
    });
  }

  /** Whether the search is over: solved within `left` moves, or late. */
  private descend(gap: number, cameFrom: number, left: number, need: number, reflectedNeed: number): boolean {
    if (need === 0) return true;
    if (--this.untilClockReading === 0) {
      this.untilClockReading = STEPS_PER_CLOCK_READING;
      this.late = this.isLate();
      if (this.late) return true;
    }
    const { board, entries, needs, patternOf, placements, reflectedCells, shiftOf, sources } = this;
    for (let direction = 0; direction < 4; direction++) {
      const source = sources[4 * gap + direction] as number;
      if (source < 0 || source === cameFrom) continue;

      const tile = board[source] as number;
      const pattern = patternOf[tile] as number;
      const placement = placements[pattern] as number;
      const moved = placement + ((gap - source) << (shiftOf[tile] as number));
      const change = movesIn(entries[moved] as number, source) - (needs[pattern] as number);
      if (need + change >= left) continue;

      const twinTile = this.reflectedTiles[tile] as number;
      const twinSource = reflectedCells[source] as number;
      const twinPattern = REFLECTION + (patternOf[twinTile] as number);
      const twinPlacement = placements[twinPattern] as number;
      const twinMoved =
        twinPlacement + (((reflectedCells[gap] as number) - twinSource) << (shiftOf[twinTile] as number));
      const twinChange = movesIn(entries[twinMoved] as number, twinSource) - (needs[twinPattern] as number);
      if (reflectedNeed + twinChange >= left) continue;

      board[gap] = tile;
      placements[pattern] = moved;
      placements[twinPattern] = twinMoved;
      needs[pattern] = (needs[pattern] as number) + change;
      needs[twinPattern] = (needs[twinPattern] as number) + twinChange;
      if (this.descend(source, gap, left - 1, need + change, reflectedNeed + twinChange)) {
        this.lastMoveFirst.push(DIRECTIONS[direction] as Direction);
        return true;
      }
      board[source] = tile;
      board[gap] = 0;
      placements[pattern] = placement;
      placements[twinPattern] = twinPlacement;
      needs[pattern] = (needs[pattern] as number) - change;
      needs[twinPattern] = (needs[twinPattern] as number) - twinChange;
    }
    return false;
  }
}
