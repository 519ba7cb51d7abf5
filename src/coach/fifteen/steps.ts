// The named steps of the method by rows. Each follows from the position alone, and so does the rest of it.
import type { Direction } from '../../board/direction.ts';
import type { StepKind } from './method.ts';
import { Phase } from './phase.ts';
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
  private readonly routes = new Map<string, Phase>();
  private lastThree: Phase | undefined;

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
    if (!third) return this.finish(position, [first, second]) ?? this.begin(position, [first, second]);
    this.lastThree ??= new Phase(tiles, this.free, this.width);
    return { kind: 'circle', tiles, goal, moves: this.lastThree.solve(position) };
  }

  /** The step once either tile is parked in the other's place, unless that has jammed them. */
  private finish(position: Tiles, [first, second]: Pair): Step | null {
    if (this.isJammed(position, [first, second])) return null;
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

  /** Parks a tile. If that would jam the pair, the first one is led away, only as far as it takes. */
  private begin(start: Tiles, pair: Pair): Step {
    const [first] = pair;
    const moves: Direction[] = [];
    let position = start;
    let park = this.park(position, pair);
    while (this.isJammed(afterMoves(position, park.moves), pair)) {
      const away = this.route(position, first, first - 1 + 2 * this.outward).slice(0, 1);
      moves.push(...away);
      position = afterMoves(position, away);
      park = this.park(position, pair);
    }
    const goal = position.indexOf(first);
    if (start[goal] !== first) return { kind: 'clear', tiles: pair, goal, moves };
    return { ...park, moves: [...moves, ...park.moves] };
  }

  /** Whichever tile gets to the other's place sooner. */
  private park(position: Tiles, [first, second]: Pair): Step {
    const parking = (tile: number, other: number): Step => ({
      kind: 'park',
      tiles: [tile, other],
      goal: other - 1,
      moves: this.route(position, tile, other - 1),
    });
    const [usual, mirrored] = [parking(second, first), parking(first, second)];
    return mirrored.moves.length < usual.moves.length ? mirrored : usual;
  }

  /** A parked tile makes a dead end of its own place. The other is caught in it, or at its mouth with the gap inside. */
  private isJammed(position: Tiles, [first, second]: Pair): boolean {
    const shutsIn = (parked: number, other: number): boolean =>
      position[other - 1] === parked &&
      (position[parked - 1] || position[parked - 1 + this.outward]) === other;
    return shutsIn(first, second) || shutsIn(second, first);
  }

  /** The fewest moves that take one tile to a cell, round the earlier groups and the cell that is `held`. */
  private route(position: Tiles, tile: number, goal: number, held?: number): Direction[] {
    const key = `${tile} ${goal} ${held}`;
    let phase = this.routes.get(key);
    if (!phase) {
      const free = this.free.filter((cell) => cell !== held);
      phase = new Phase([tile], free, this.width, [goal]);
      this.routes.set(key, phase);
    }
    return phase.solve(position);
  }
}
