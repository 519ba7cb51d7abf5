import type { Direction } from '../../board/direction.ts';
import type { TileBoard } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { type Cell, createSquareBoard } from '../../board/squareBoard.ts';
import { positionOf, type SlideEvent } from '../../engine/events.ts';

/** Drops the nulls and merges equal neighbours once, from the front. The result is not padded. */
export function moveAndMergeEqual<T>(values: readonly (T | null)[], merge: (value: T) => T): T[] {
  const present = values.filter((value) => value !== null);
  const result: T[] = [];
  for (let index = 0; index < present.length; index++) {
    const value = present[index] as T;
    const merges = index + 1 < present.length && value === present[index + 1];
    result.push(merges ? merge(value) : value);
    if (merges) index++;
  }
  return result;
}

type Lanes = Record<Direction, Cell[][]>;

const lanesByWidth: Lanes[] = [];

/** The rows or columns that tiles travel along, each from the wall outward. */
function makeLanes(width: number): Lanes {
  const board = createSquareBoard(width);
  const forwards = range(1, width);
  const backwards = range(width, 1);
  return {
    up: forwards.map((j) => board.getColumn(forwards, j)),
    down: forwards.map((j) => board.getColumn(backwards, j)),
    left: forwards.map((i) => board.getRow(i, forwards)),
    right: forwards.map((i) => board.getRow(i, backwards)),
  };
}

function double(value: number): number {
  return value * 2;
}

export function slide(board: TileBoard, direction: Direction): SlideEvent[] {
  lanesByWidth[board.width] ??= makeLanes(board.width);
  const events: SlideEvent[] = [];
  for (const lane of (lanesByWidth[board.width] as Lanes)[direction]) {
    const values = lane.map((cell) => board.get(cell));
    const sources = lane.filter((_, index) => values[index] !== null);
    let next = 0;
    moveAndMergeEqual(values, double).forEach((value, index) => {
      const to = lane[index] as Cell;
      const from = sources[next++] as Cell;
      // A result that differs from its first tile took the following one with it.
      if (value !== board.get(from)) {
        const partner = sources[next++] as Cell;
        events.push({
          type: 'merge',
          from: [positionOf(from), positionOf(partner)],
          to: positionOf(to),
          value,
        });
      } else if (from !== to) {
        events.push({ type: 'move', from: positionOf(from), to: positionOf(to), value });
      }
    });
  }
  return events;
}
