import { DIRECTIONS, type Direction, STEPS } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import type { Move } from '../../engine/events.ts';
import { newTally, type RangeReader, type RangeWriter, type Tally } from './rangeCoder.ts';

/** Writes or reads the moves of one game in order, learning the player's habits on the way. */
export interface MoveCode {
  write(writer: RangeWriter, move: Move): void;
  read(reader: RangeReader): Move;
}

/** Each direction, in the light of the one before it. */
export function directionCode(): MoveCode {
  const tallies = DIRECTIONS.map(() => newTally(DIRECTIONS.length));
  let last = 0;
  return {
    write(writer, { direction }) {
      const index = DIRECTIONS.indexOf(direction);
      writer.tallied(index, tallies[last] as Tally);
      last = index;
    },
    read(reader) {
      last = reader.tallied(tallies[last] as Tally);
      return { direction: DIRECTIONS[last] as Direction, count: 1 };
    },
  };
}

/** Where the gap goes: whether it changes axis, then its new place along that axis. */
export function gapCode(opening: ReadonlyGrid): MoveCode {
  const size = opening.length;
  const start = opening.flat().indexOf(0);
  const gap: [row: number, column: number] = [Math.floor(start / size), start % size];
  const turning = newTally(2);
  const places = opening.map(() => newTally(size - 1));
  let axis: 0 | 1 = 0;
  return {
    write(writer, { direction, count }) {
      const next = STEPS[direction][0] === 0 ? 1 : 0;
      writer.tallied(Number(next !== axis), turning);
      axis = next;
      const from = gap[axis];
      const to = from - STEPS[direction][axis] * count;
      writer.tallied(to > from ? to - 1 : to, places[from] as Tally);
      gap[axis] = to;
    },
    read(reader) {
      if (reader.tallied(turning) === 1) axis = axis === 0 ? 1 : 0;
      const from = gap[axis];
      const other = reader.tallied(places[from] as Tally);
      const to = other >= from ? other + 1 : other;
      gap[axis] = to;
      const direction = DIRECTIONS.find((each) => STEPS[each][axis] === Math.sign(from - to)) as Direction;
      return { direction, count: Math.abs(to - from) };
    },
  };
}
