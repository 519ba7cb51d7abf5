import { DIRECTIONS } from '../../board/direction.ts';
import { type Grid, toBoard, toGrid } from '../../board/grid.ts';
import { applyEvents, positionAt, type SpawnEvent } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import { playTurn } from '../checks/playTurn.ts';

/** Plays the move, and any new tile, that leads to a grid, and tells whether there is one. The same grid takes none. */
export function playTo(session: Session, next: Grid): boolean {
  const { rules, grid } = session;
  const cells = next.flat();
  if (`${next}` === `${grid}`) return true;
  for (let count = 1; count < grid.length; count++) {
    for (const direction of DIRECTIONS) {
      const board = toBoard(grid);
      const slides = rules.slide(board, { direction, count });
      if (slides.length === 0) continue;
      applyEvents(board, slides);
      const slid = toGrid(board).flat();
      const index = cells.findIndex((tile, at) => !slid[at] && (tile === 2 || tile === 4));
      if (rules.refill) slid[index] = cells[index] as number;
      if (`${slid}` !== `${cells}` || (rules.refill && index < 0)) continue;
      const spawn: SpawnEvent = {
        type: 'spawn',
        at: positionAt(index, grid.length),
        value: Number(cells[index]),
      };
      playTurn(session, { command: direction, count, events: rules.refill ? [spawn] : [] });
      return true;
    }
  }
  return false;
}
