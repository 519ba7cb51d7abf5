import { effect } from '@preact/signals-core';
import { kindName } from '../../app/gameNames.ts';
import { type Position, positionAt } from '../../engine/events.ts';
import { labelOf } from '../../look/geometry.ts';
import type { LookOf, TileLook } from '../../look/tile.ts';
import { locale, say } from '../../text/firstWords.ts';
import type { Page } from '../page.ts';
import { bindAttribute } from './bind.ts';

/** Without a look, a tile has its label's size alone. */
export function styleOfTile(value: number, look?: TileLook): string {
  const label = `--label:${labelOf(value, Infinity).scale}`;
  if (!look) return label;
  const { fill, ink, lip, outline } = look;
  return `${label};--fill:${fill};--ink:${ink};--lip-colour:${lip ?? fill};--outline:${outline ?? 'transparent'}`;
}

function fill(cell: HTMLElement, value: number, at: Position, lookOf: LookOf | null): void {
  cell.className = value ? `field-cell field-cell--${value}` : 'field-cell';
  cell.setAttribute(
    'aria-label',
    say(value ? 'board.tile' : 'board.empty', { value, row: at[0], column: at[1] }),
  );
  cell.textContent = value ? String(value) : '';
  if (value) cell.style.cssText = styleOfTile(value, lookOf?.(value, at));
}

function layOut(table: HTMLTableElement, size: number): HTMLElement[] {
  table.innerHTML = `<tr class="field-row">${'<td></td>'.repeat(size)}</tr>`.repeat(size);
  return [...table.querySelectorAll('td')];
}

/** The board for screen readers, and for the eye whenever the canvas does not show it. */
export function bindTable(table: HTMLTableElement, { shownGame, lookOf, isSceneDrawn }: Page): void {
  let cells: HTMLElement[] = [];
  let shown: { values: number[]; look: LookOf | null; locale?: string } = { values: [], look: null };
  bindAttribute(table, 'aria-label', () =>
    say('board.name', { kind: kindName(shownGame.view.value.header) }),
  );
  effect(() => {
    const { grid } = shownGame.view.value;
    const values = grid.flat();
    // Colours are left out while nobody sees them, which saves work at every move.
    const look = isSceneDrawn.value ? null : lookOf.value;
    const isResized = values.length !== cells.length;
    if (isResized) cells = layOut(table, grid.length);
    const kept =
      isResized || locale.value !== shown.locale || (look && look !== shown.look) ? [] : shown.values;
    cells.forEach((cell, index) => {
      const value = values[index] as number;
      if (value !== kept[index]) fill(cell, value, positionAt(index, grid.length), look);
    });
    shown = { values, look, locale: locale.value };
  });
}
