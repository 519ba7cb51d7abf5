import { moveOf } from '../app/activity.ts';
import type { App } from '../app/app.ts';
import { obey } from '../app/commands.ts';
import type { Position } from '../engine/events.ts';
import { areKeysElsewhere } from './keyboard.ts';
import { closestTo, momentOf, placeOnBoard, samplesOf } from './places.ts';
import { Trace } from './trace.ts';

/** `takesTaps` tells whether the board has tiles that a tap slides, at present. */
export function listenForSpeedControls(app: App, takesTaps: () => boolean, isSecondTap: () => boolean): void {
  listenForTraces(app, () => app.settings.get('speedControls') && takesTaps(), isSecondTap);
  listenForSpace(app);
}

/** Whether the board advises a move, and not this tile's. A mouse must cross such tiles to reach the marked one. */
function isAgainstAdvice({ navigation }: App, tile: Position): boolean {
  const { marks, shown } = navigation.activity;
  if (!marks?.better) return false;
  const move = moveOf({ tap: tile }, shown.session);
  return move?.direction !== marks.better || move.count > 1;
}

/** Slides the tiles that are reached by a pointer that landed on the board, or by one that hovers. */
function listenForTraces(app: App, isTracing: () => boolean, isSecondTap: () => boolean): void {
  const table = document.querySelector('.field') as HTMLTableElement;
  // A mouse is followed even while it slides nothing, so that it does not reach the cell that it is already on.
  const traces = new Map<number, Trace>();
  const landed = new Set<number>();

  const follow = (event: PointerEvent): void => {
    const { pointerId, pointerType, buttons } = event;
    const isMouse = pointerType === 'mouse';
    if (!(isMouse && app.settings.get('speedControls')) && !landed.has(pointerId)) return;
    const hovers = !buttons && event.type === 'pointermove' && app.navigation.activity.takesHovering;
    const slides = (tile: Position): boolean =>
      landed.has(pointerId) || (!!hovers && !isAgainstAdvice(app, tile));
    const trace = traces.get(pointerId) ?? new Trace();
    traces.set(pointerId, trace);
    // Measured before the first move changes the page, which would have to be laid out again.
    const path = samplesOf(event).map((sample) => [placeOnBoard(table, sample), sample.timeStamp] as const);
    for (const [place, moment] of path) {
      for (const tile of trace.reach(place, table.rows.length))
        if (slides(tile) && isTracing()) obey(app, { tap: tile }, moment);
    }
  };
  const land = (event: PointerEvent): void => {
    if (event.button > 0 || !closestTo(event, '.field') || !isTracing() || isSecondTap()) return;
    // It may be the start of a swipe that obeys the arrow, so it is left to be an ordinary finger.
    if (app.navigation.activity.marks?.better) return;
    // So that it is no swipe or tap as well.
    event.preventDefault();
    landed.add(event.pointerId);
    traces.delete(event.pointerId);
    follow(event);
  };
  const leave = (event: PointerEvent): void => {
    if (landed.delete(event.pointerId)) event.preventDefault();
    if (event.pointerType !== 'mouse') traces.delete(event.pointerId);
  };
  addEventListener('pointerdown', land, { capture: true });
  for (const type of ['pointermove', 'pointerup'] as const) addEventListener(type, follow, { capture: true });
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, leave, { capture: true });
  // A quick trace would start an unseen fling, as a swipe would.
  table.addEventListener(
    'touchmove',
    (event) => landed.size > 0 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
}

/** The key is kept from the browser until it is let go, or it would also press the button that has the focus. */
function listenForSpace(app: App): void {
  let isHeld = false;
  const onKey = (event: KeyboardEvent): void => {
    const { key, type, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (key !== ' ') return;
    if (type === 'keydown' && !repeat) {
      isHeld =
        !(altKey || ctrlKey || metaKey || shiftKey || areKeysElsewhere(event)) &&
        !!app.navigation.activity.takesNext;
      if (isHeld) obey(app, 'next', momentOf(event));
    }
    if (isHeld) event.preventDefault();
  };
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
}
