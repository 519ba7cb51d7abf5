// The named steps of the method by rows. Each follows from the position alone, and so does the rest of it.
import type { Direction } from '../../board/direction.ts';
import type { StepKind } from './method.ts';
import { endsAt, Phase } from './phase.ts';
import { afterMoves, isHome, type Tiles } from './tiles.ts';

export interface Step {
  readonly kind: StepKind;
  /** The tile that travels, then those that the step also speaks of. */
  readonly tiles: readonly number[];
  /** The cell that it travels to. */
  readonly goal: number;
  readonly moves: readonly Direction[];
}

type Pair = readonly [parked: number, other: number];

/** Tiles that go home together: one, the last two of a row, a column of the last two rows, or the last three. */
export class Group {
  readonly tiles: readonly number[];
  /** The cells that the earlier groups leave. */
  readonly free: readonly number[];
  private readonly width: number;
  /** From a pair's cell to the next one off its line: down from a row, right from a column. */
  private readonly outward: number;
  /** Each is built when it is first needed. */
  private readonly phases = new Map<string, Phase>();

  constructor(tiles: readonly number[], free: readonly number[], width: number) {
    this.tiles = tiles;
    this.free = free;
    this.width = width;
    this.outward = tiles.includes((tiles[0] as number) + 1) ? width : 1;
  }

  /** For a position with the earlier groups home, and this one not. */
  step(position: Tiles): Step {
    const { tiles } = this;
    const [first, second, third] = tiles as [number, number?, number?];
    const goal = first - 1;
    if (!second) return { kind: 'home', tiles, goal, moves: this.route(position, first, goal) };
    if (!third) {
      const pair: Pair = [first, second];
      return this.clear(position, pair) ?? this.finish(position, pair) ?? this.park(position, pair);
    }
    const moves = this.solve(position, 'circle', () => new Phase(tiles, this.free, this.width));
    return { kind: 'circle', tiles, goal, moves };
  }

  /** The step for a jammed pair: the tile that is caught goes two cells out from the other's place. */
  private clear(position: Tiles, [first, second]: Pair): Step | null {
    for (const [caught, parked] of [[first, second] as const, [second, first] as const]) {
      const cells = [0, parked, caught].map((tile) => position.indexOf(tile));
      if (!this.isJammed([parked, caught], cells)) continue;
      const goal = parked - 1 + 2 * this.outward;
      return { kind: 'clear', tiles: [caught, parked], goal, moves: this.route(position, caught, goal) };
    }
    return null;
  }

  /** The step once either tile is parked in the other's place. */
  private finish(position: Tiles, [first, second]: Pair): Step | null {
    for (const tiles of [[second, first] as const, [first, second] as const]) {
      const [parked, other] = tiles;
      const [home, parking, beside] = [parked - 1, other - 1, other - 1 + this.outward];
      const isParked = position[parking] === parked;
      const isTurning = position[parking] === 0 && isHome(position, parked);
      if (position[beside] === other && (isParked || isTurning)) {
        const lead = this.route(position, parked, home, beside);
        const follow = this.route(afterMoves(position, lead), other, parking, home);
        return { kind: 'turn', tiles, goal: home, moves: [...lead, ...follow] };
      }
      if (isParked) {
        const moves = this.route(position, other, beside, parking);
        return { kind: 'join', tiles: [other, parked], goal: beside, moves };
      }
    }
    return null;
  }

  /** Whichever tile gets to the other's place sooner, by a way that does not jam the two. */
  private park(position: Tiles, [first, second]: Pair): Step {
    const parking = (tile: number, other: number): Step => ({
      kind: 'park',
      tiles: [tile, other],
      goal: other - 1,
      moves: this.solve(position, `park ${tile}`, () => {
        const ends = this.free
          .filter((cell) => cell !== other - 1)
          .flatMap((cell) => endsAt([other - 1, cell], this.free))
          .filter((cells) => !this.isJammed([tile, other], cells));
        return new Phase([tile, other], this.free, this.width, ends);
      }),
    });
    const [usual, mirrored] = [parking(second, first), parking(first, second)];
    return mirrored.moves.length < usual.moves.length ? mirrored : usual;
  }

  /**
   * A parked tile makes a dead end of its own place. The other is caught in it, or at its mouth with the gap inside,
   * or at its mouth before the tile is parked from there. The cells are those of the gap and of the pair.
   */
  private isJammed([parked, other]: Pair, [gap, parkedAt, otherAt]: readonly number[]): boolean {
    const home = parked - 1;
    const isAtMouth = otherAt === home + this.outward;
    if (parkedAt === home) return isAtMouth;
    return parkedAt === other - 1 && (otherAt === home || (isAtMouth && gap === home));
  }

  /** The fewest moves that take one tile to a cell, round the earlier groups and the cell that is `held`. */
  private route(position: Tiles, tile: number, goal: number, held?: number): Direction[] {
    return this.solve(position, `${tile} ${goal} ${held}`, () => {
      const free = this.free.filter((cell) => cell !== held);
      return new Phase([tile], free, this.width, endsAt([goal], free));
    });
  }

  private solve(position: Tiles, key: string, build: () => Phase): Direction[] {
    const phase = this.phases.get(key) ?? build();
    this.phases.set(key, phase);
    return phase.solve(position);
  }
}
