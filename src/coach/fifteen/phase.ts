import { DIRECTIONS, type Direction } from '../../board/direction.ts';
import { listSources, NO_CELL, type Tiles } from './tiles.ts';

/** A distance that no way leads through. */
const BARRED = 255;

/** The ends that have the tiles in these cells, and the gap anywhere. */
export function endsAt(cells: readonly number[], free: readonly number[]): number[][] {
  return free.filter((gap) => !cells.includes(gap)).map((gap) => [gap, ...cells]);
}

/**
 * Brings a few tiles home in the fewest moves, without touching the tiles of earlier phases. It may have other
 * `ends` instead: each lists the cell of the gap, and then those of the tiles. It keeps clear of those `barred`.
 */
export class Phase {
  private readonly tiles: readonly number[];
  private readonly free: readonly number[];
  /** As `listSources` gives them, but among the free cells and by their places in `free`. */
  private readonly sources: Int8Array;
  /**
   * By state, 1 more than the moves that it needs. A state's digits, in the base of the number of free
   * cells, are the places of the gap (lowest) and of each tile.
   */
  private readonly distances: Uint8Array;

  constructor(
    tiles: readonly number[],
    free: readonly number[],
    width: number,
    ends = endsAt(
      tiles.map((tile) => tile - 1),
      free,
    ),
    barred: readonly number[][] = [],
  ) {
    const sources = listSources(width);
    this.tiles = tiles;
    this.free = free;
    this.sources = Int8Array.from({ length: 4 * free.length }, (_, at) =>
      free.indexOf(sources[4 * (free[at >> 2] as number) + (at & 3)] as number),
    );
    this.distances = new Uint8Array(free.length ** (tiles.length + 1));
    for (const cells of barred) this.distances[this.stateOf(cells)] = BARRED;
    this.measure(ends);
  }

  solve(position: Tiles): Direction[] {
    const { distances } = this;
    const moves: Direction[] = [];
    let state = this.stateIn(position);
    for (let distance = distances[state] as number; distance > 1; distance--) {
      let direction = 0;
      while (distances[this.after(state, direction)] !== distance - 1) direction++;
      moves.push(DIRECTIONS[direction] as Direction);
      state = this.after(state, direction);
    }
    return moves;
  }

  /** Breadth first from the ends. */
  private measure(ends: readonly number[][]): void {
    const { distances } = this;
    const queue = new Int32Array(distances.length);
    let end = 0;
    for (const cells of ends) {
      const state = this.stateOf(cells);
      distances[state] = 1;
      queue[end++] = state;
    }
    for (let at = 0; at < end; at++) {
      const state = queue[at] as number;
      for (let direction = 0; direction < 4; direction++) {
        const next = this.after(state, direction);
        if (distances[next] !== 0) continue;
        distances[next] = (distances[state] as number) + 1;
        queue[end++] = next;
      }
    }
  }

  private stateIn(position: Tiles): number {
    return this.stateOf([0, ...this.tiles].map((tile) => position.indexOf(tile)));
  }

  private stateOf(cells: readonly number[]): number {
    return cells.reduceRight((state, cell) => state * this.free.length + this.free.indexOf(cell), 0);
  }

  /** A blocked move leaves the state as it is. */
  private after(state: number, direction: number): number {
    const base = this.free.length;
    const gap = state % base;
    const source = this.sources[4 * gap + direction] as number;
    if (source === NO_CELL) return state;
    const next = state + source - gap;
    for (let rest = (state / base) | 0, digit = base; digit < this.distances.length; digit *= base) {
      if (rest % base === source) return next + (gap - source) * digit;
      rest = (rest / base) | 0;
    }
    return next;
  }
}
