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

  /**
   * For a position with the earlier groups home, and this one not. The lessons park a pair's second tile; the
   * mirror way parks its first. A pair that stands ready is turned in, whichever way it came there.
   */
  step(position: Tiles, isMirrored = false): Step {
    const { tiles } = this;
    const [first, second, third] = tiles as [number, number?, number?];
    const goal = first - 1;
    if (!second) return { kind: 'home', tiles, goal, moves: this.route(position, first, goal) };
    if (!third) {
      const [parked, other] = isMirrored ? [first, second] : [second, first];
      return (
        this.turn(position, [parked, other]) ??
        this.turn(position, [other, parked]) ??
        this.clear(position, [parked, other]) ??
        this.clear(position, [other, parked]) ??
        this.join(position, [parked, other]) ??
        this.park(position, [parked, other])
      );
    }
    const moves = this.solve(position, 'circle', () => new Phase(tiles, this.free, this.width));
    return { kind: 'circle', tiles, goal, moves };
  }

  /** Whether a move is on any shortest way through the step at hand, whichever tile is being parked. */
  isTaught(position: Tiles, direction: Direction): boolean {
    const after = afterMoves(position, [direction]);
    if (!this.free.includes(after.indexOf(0))) return false;
    return [false, true].some((isMirrored) => {
      const { kind, tiles, goal, moves } = this.step(position, isMirrored);
      if (moves[0] === direction) return true;
      // No lesson asks a player to see a jam coming.
      const movesFrom = (from: Tiles): number => this.route(from, tiles[0] as number, goal).length;
      if (kind === 'park' && movesFrom(after) < movesFrom(position)) return true;
      const next = this.step(after, isMirrored);
      return next.kind === kind && next.moves.length < moves.length;
    });
  }

  /** The step for a jammed pair: the tile that is caught goes two cells out from the other's place. */
  private clear(position: Tiles, [parked, caught]: Pair): Step | null {
    const cells = [0, parked, caught].map((tile) => position.indexOf(tile));
    if (!this.isJammed([parked, caught], cells)) return null;
    const goal = parked - 1 + 2 * this.outward;
    return { kind: 'clear', tiles: [caught, parked], goal, moves: this.route(position, caught, goal) };
  }

  private turn(position: Tiles, [parked, other]: Pair): Step | null {
    const [home, parking, beside] = [parked - 1, other - 1, other - 1 + this.outward];
    const isTurning = position[parking] === 0 && isHome(position, parked);
    if (position[beside] !== other || (position[parking] !== parked && !isTurning)) return null;
    const lead = this.route(position, parked, home, beside);
    const follow = this.route(afterMoves(position, lead), other, parking, home);
    return { kind: 'turn', tiles: [parked, other], goal: home, moves: [...lead, ...follow] };
  }

  private join(position: Tiles, [parked, other]: Pair): Step | null {
    if (position[other - 1] !== parked) return null;
    const goal = other - 1 + this.outward;
    return {
      kind: 'join',
      tiles: [other, parked],
      goal,
      moves: this.route(position, other, goal, other - 1),
    };
  }

  /** By the shortest way that does not jam the two, nor park the other and join this one to it. */
  private park(position: Tiles, [tile, other]: Pair): Step {
    const moves = this.solve(position, `park ${tile}`, () => {
      const ends = this.free
        .filter((cell) => cell !== other - 1)
        .flatMap((cell) => endsAt([other - 1, cell], this.free))
        .filter((cells) => !this.isJammed([tile, other], cells));
      return new Phase(
        [tile, other],
        this.free,
        this.width,
        ends,
        endsAt([tile - 1 + this.outward, tile - 1], this.free),
      );
    });
    return { kind: 'park', tiles: [tile, other], goal: other - 1, moves };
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
