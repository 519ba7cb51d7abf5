import { type Direction, STEPS } from '../board/direction.ts';
import type { Position } from '../engine/events.ts';
import { Fingers, type Playing } from './fingers.ts';
import { closestTo, isInScroller, placeOnBoard, samplesOf, tileAt } from './places.ts';

/** The click of a finger comes within this time of its lifting. */
const CLICK_MS = 500;

/** The arrow on a tile's edge reaches into the gap, and all of it counts as that tile. */
function tileUnder(event: PointerEvent, table: HTMLTableElement, advised?: Direction): Position | undefined {
  const [down, across] = placeOnBoard(table, event);
  const box = document.querySelector('.move-mark.better:not(.on-rim)')?.getBoundingClientRect();
  const { x, y } = event;
  const isOnArrow = advised && box && x > box.left && x < box.right && y > box.top && y < box.bottom;
  const [rows, columns] = isOnArrow ? STEPS[advised] : [0, 0];
  return tileAt([down - rows / 2, across - columns / 2], table.rows.length);
}

/**
 * Plays by touch, pen, mouse and screen reader. `isLive` tells whether the board takes moves. Another listener
 * takes a pointer for itself by cancelling its `pointerdown`, and its tap and click by cancelling its `pointerup`.
 */
export function listenForPointers(playing: Playing, isLive: () => boolean): void {
  const fingers = new Fingers(playing);
  let dealtWithAt = -Infinity;

  addEventListener('pointerdown', (event) => {
    if (event.button > 0 || event.defaultPrevented) return;
    const table = closestTo<HTMLTableElement>(event, '.field');
    if (!table && event.pointerType !== 'mouse' && isInScroller(closestTo(event, '*'))) return;
    fingers.land(event, table ? tileUnder(event, table, playing.advised()) : undefined);
  });
  addEventListener('pointermove', (event) => {
    // A menu of the browser's can keep a button's release from the page.
    if (event.pointerType === 'mouse' && !event.buttons) fingers.cancel(event);
    for (const sample of samplesOf(event)) fingers.move(sample);
  });
  addEventListener('pointerup', (event) => {
    if (event.defaultPrevented) fingers.cancel(event);
    dealtWithAt = fingers.lift(event) || event.defaultPrevented ? event.timeStamp : -Infinity;
  });
  addEventListener('pointercancel', (event) => fingers.cancel(event));

  // Left to the browser, a quick swipe starts an unseen fling, and the next tap only stops that.
  const claimTouch = (event: TouchEvent): void => {
    if (fingers.isSwiping && isLive() && event.cancelable) event.preventDefault();
  };
  document.body.addEventListener('touchmove', claimTouch, { passive: false });

  const onClick = (event: MouseEvent): void => {
    const cell = closestTo<HTMLTableCellElement>(event, '.field-cell');
    // Clicks made by a keyboard have no `detail`.
    if (event.detail && event.timeStamp - dealtWithAt < CLICK_MS) {
      dealtWithAt = -Infinity;
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (cell) {
      // A screen reader clicks with no finger.
      const at: Position = [(cell.parentElement as HTMLTableRowElement).rowIndex + 1, cell.cellIndex + 1];
      playing.tap(at, event.timeStamp);
    }
  };
  addEventListener('click', onClick, { capture: true });
}
