import type { Position } from '../engine/events.ts';

/** Reports the cell of the board's table that was tapped, clicked or activated by a screen reader. */
export function listenForTaps(surface: HTMLElement, onTap: (at: Position) => void): void {
  surface.addEventListener('click', ({ target }) => {
    const cell = target instanceof Element ? target.closest<HTMLTableCellElement>('.field-cell') : null;
    if (cell) onTap([(cell.parentElement as HTMLTableRowElement).rowIndex + 1, cell.cellIndex + 1]);
  });
}
