import type { Position } from '../engine/events.ts';
import type { Sample } from './swipes.ts';

/** How far down and across the board a point is, in cells from its top left corner. */
export type Place = readonly [down: number, across: number];

export function closestTo<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return target instanceof Element ? target.closest<Found>(selector) : null;
}

/** iOS can stamp a key's event with 0. */
export function momentOf({ timeStamp }: Event): number {
  return timeStamp || performance.now();
}

/** A busy page hears of several samples in one event. iOS gives them a `pointerId` of 0. */
export function samplesOf(event: PointerEvent): Sample[] {
  const { pointerId } = event;
  const samples = event.getCoalescedEvents?.();
  if (!samples?.length) return [event];
  return samples.map(({ clientX, clientY, timeStamp }) => ({ pointerId, clientX, clientY, timeStamp }));
}

/** Whether an element is in a box that has more to show than fits. Rounding alone can make a pixel or two. */
export function isInScroller(element: Element | null): boolean {
  if (!element) return false;
  const overflows = element.scrollHeight > element.clientHeight + 2;
  return (overflows && getComputedStyle(element).overflowY === 'auto') || isInScroller(element.parentElement);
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
