import type { Position } from '../engine/events.ts';
import { type Place, tileAt } from './places.ts';

/** A pointer must go this far past a cell's edge, in cells, so that one trembling on it slides nothing to and fro. */
const MARGIN = 0.06;
const AXES = [0, 1] as const;

/** The path of one pointer over the board. */
export class Trace {
  #place: Place = [0, 0];
  #cell: Position | undefined;

  /** The cells that the pointer reaches on a straight way to `to`, in order. Each is next to the one before. */
  reach(to: Place, size: number): Position[] {
    const from = this.#place;
    this.#place = to;
    if (!this.#cell) {
      this.#cell = tileAt(to, size);
      return this.#cell ? [this.#cell] : [];
    }
    const reached: Position[] = [];
    for (let next = nextCell(this.#cell, from, to); next; next = nextCell(next, from, to)) {
      this.#cell = next.every((index) => index > 0 && index <= size) ? next : undefined;
      if (!this.#cell) break;
      reached.push(next);
    }
    return reached;
  }
}

/** The neighbour by which the line leaves a cell; none if it ends there. */
function nextCell(cell: Position, from: Place, to: Place): Position | undefined {
  const exits = AXES.flatMap((axis) => {
    const centre = cell[axis] - 0.5;
    const step = Math.sign(to[axis] - centre);
    const edge = centre + step * (0.5 + MARGIN);
    if (step * (to[axis] - edge) <= 0) return [];
    const neighbour: Position = axis === 0 ? [cell[0] + step, cell[1]] : [cell[0], cell[1] + step];
    return [{ neighbour, share: (edge - from[axis]) / (to[axis] - from[axis]) }];
  });
  return exits.sort((one, other) => one.share - other.share)[0]?.neighbour;
}
