import type { Position } from '../engine/events.ts';
import type { Sample } from './swipes.ts';

/** How far down and across the board a point is, in cells from its top left corner. */
export type Place = readonly [down: number, across: number];

export function closestTo<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return target instanceof Element ? target.closest<Found>(selector) : null;
}

/** A busy page hears of several samples in one event. */
export function samplesOf(event: PointerEvent): PointerEvent[] {
  const samples = event.getCoalescedEvents?.();
  return samples?.length ? samples : [event];
}

/** The lines between the tiles count as part of them, so that no touch on the board is lost. */
export function placeOnBoard(table: HTMLTableElement, { clientX, clientY }: Sample): Place {
  const { top, left, width } = table.getBoundingClientRect();
  const pitch = width / table.rows.length;
  return [(clientY - top) / pitch, (clientX - left) / pitch];
}

export function tileAt([down, across]: Place, size: number): Position | undefined {
  const tile: Position = [Math.floor(down) + 1, Math.floor(across) + 1];
  return tile.every((index) => index > 0 && index <= size) ? tile : undefined;
}
