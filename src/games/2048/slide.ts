import type { Direction } from '../../board/direction.ts';
import type { TileBoard } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { type Cell, createSquareBoard } from '../../board/squareBoard.ts';
import { positionOf, type SlideEvent } from '../../engine/events.ts';
import { moveAndMergeEqual } from './moveAndMergeEqual.ts';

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
