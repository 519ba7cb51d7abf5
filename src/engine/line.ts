import { DIRECTIONS, type Direction } from '../board/direction.ts';
import type { Grid } from '../board/grid.ts';
import type { Move, SpawnEvent } from './events.ts';
import { inputError } from './inputError.ts';

/** Seeking replays at most this many moves, and a save writes at most this many. */
export const SEGMENT_MOVES = 256;

export interface Checkpoint {
  readonly grid: Grid;
  readonly score: number;
}

/** A run of packed moves, with the position before the first of them. */
export interface Segment extends Checkpoint {
  readonly moves: number[];
  readonly times: (number | null)[];
}

/** The part of a turn that the rules cannot give again. */
export interface KeptMove extends Move {
  readonly spawn: SpawnEvent | null;
  readonly ms: number | undefined;
}

// Stored games and backups hold these 16 bits, lowest first: direction (2), count − 1 (3), the spawn's
// row − 1 (3) and column − 1 (3), and log₂ of its value (5; 0 for no spawn).
function pack({ direction, count, spawn }: KeptMove): number {
  const move = DIRECTIONS.indexOf(direction) | ((count - 1) << 2);
  if (!spawn) return move;
  return move | ((spawn.at[0] - 1) << 5) | ((spawn.at[1] - 1) << 8) | (Math.log2(spawn.value) << 11);
}

export function unpack(bits: number, ms: number | null | undefined): KeptMove {
  const exponent = bits >> 11;
  return {
    direction: DIRECTIONS[bits & 3] as Direction,
    count: ((bits >> 2) & 7) + 1,
    spawn: exponent
      ? { type: 'spawn', at: [((bits >> 5) & 7) + 1, ((bits >> 8) & 7) + 1], value: 2 ** exponent }
      : null,
    ms: ms ?? undefined,
  };
}

/** The moves of one game, a few bytes each. Every segment but the last is full, and none is empty. */
export class Line {
  readonly segments: Segment[];

  constructor(segments: Segment[] = []) {
    this.segments = segments;
  }

  get length(): number {
    const last = this.segments.at(-1);
    return last ? (this.segments.length - 1) * SEGMENT_MOVES + last.moves.length : 0;
  }

  /** The move made after `index` others. */
  at(index: number): KeptMove {
    const segment = this.segments[Math.floor(index / SEGMENT_MOVES)];
    const bits = segment?.moves[index % SEGMENT_MOVES];
    if (!segment || bits === undefined)
      throw inputError('bad-argument', `This game has no move ${index + 1}`);
    return unpack(bits, segment.times[index % SEGMENT_MOVES]);
  }

  /** `before` is needed by the first move of each segment alone. */
  push(move: KeptMove, before: Checkpoint | null): void {
    if (before) this.segments.push({ ...before, moves: [], times: [] });
    const last = this.segments.at(-1) as Segment;
    last.moves.push(pack(move));
    last.times.push(move.ms ?? null);
  }

  /** Nothing changes a checkpoint's grid, so the copy shares those. */
  copy(): Line {
    return new Line(
      this.segments.map((each) => ({ ...each, moves: [...each.moves], times: [...each.times] })),
    );
  }

  truncate(length: number): void {
    if (length >= this.length) return;
    this.segments.length = Math.ceil(length / SEGMENT_MOVES);
    const last = this.segments.at(-1);
    if (last) last.moves.length = last.times.length = ((length - 1) % SEGMENT_MOVES) + 1;
  }

  /** Whether every move of `other` is here too, in the same place. */
  contains(other: Line): boolean {
    return other.segments.every(({ moves }, index) =>
      moves.every((bits, offset) => this.segments[index]?.moves[offset] === bits),
    );
  }
}
