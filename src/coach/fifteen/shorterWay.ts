import { DIRECTIONS, type Direction } from '../../board/direction.ts';
import { cellsApart, NO_CELL, sourceOf, type Tiles, widthOf } from './tiles.ts';

/**
 * Sets a position as the goal of short searches, on a board of any size. The function that it gives finds
 * the first move of a way there in at most `most` moves, or `null` if there is none.
 */
export function waysTo(goal: Tiles): (start: Tiles, most: number) => Direction | null {
  const width = widthOf(goal);
  const goalCells: number[] = [];
  goal.forEach((tile, cell) => {
    goalCells[tile] = cell;
  });
  const needOf = (tile: number, cell: number): number => cellsApart(cell, goalCells[tile] as number, width);

  /** `need` is how far the tiles are from the goal in all, so no way is shorter. */
  function descend(
    board: number[],
    gap: number,
    cameFrom: number,
    left: number,
    need: number,
  ): Direction | null {
    for (const direction of DIRECTIONS) {
      const source = sourceOf(gap, direction, width);
      if (source === NO_CELL || source === cameFrom) continue;
      const tile = board[source] as number;
      const nextNeed = need + needOf(tile, gap) - needOf(tile, source);
      if (nextNeed >= left) continue;
      board[gap] = tile;
      if (nextNeed === 0 || descend(board, source, gap, left - 1, nextNeed)) return direction;
      board[source] = tile;
    }
    return null;
  }

  return (start, most) => {
    const need = start.reduce((total, tile, cell) => total + (tile && needOf(tile, cell)), 0);
    return need > most ? null : descend([...start], start.indexOf(0), NO_CELL, most, need);
  };
}
