import { closestTo } from './places.ts';
import { THRESHOLD_PX } from './swipes.ts';

/** From one tap's lifting to the next one's landing. */
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 32;
const SLIDER = '[type="range"]';

type Point = Pick<PointerEvent, 'x' | 'y'>;

interface Tap {
  readonly landing: PointerEvent;
  readonly control: Element;
  readonly meaning: string;
  readonly isAimed: boolean;
  isIgnored: boolean;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The board is one control, so that its tiles can be played at any speed. */
function controlOf(element: Element): Element {
  return element.closest('button, a, summary, table') ?? element;
}

/** A button with words answers what its panel's status says. One with an icon alone is a step, whatever that says. */
function meaningOf(control: Element): string {
  // Its words change at each press, and the next press is the same step again.
  if (control.matches('.cycles')) return '';
  const { textContent } = control;
  const states = ['aria-label', 'aria-checked', 'aria-expanded'].map((name) => control.getAttribute(name));
  const status = textContent && control.closest('section')?.querySelector('[role="status"]')?.textContent;
  return [textContent, ...states, status].join();
}

/** Voice control and scripts press the very middle of what they have found. A finger that bounces does not. */
function isAimed(landing: PointerEvent): boolean {
  const box = closestTo(landing, 'button, a, summary, td')?.getBoundingClientRect();
  if (!box) return false;
  return distance(landing, { x: box.x + box.width / 2, y: box.y + box.height / 2 }) < 1;
}

/**
 * Makes a double tap act once: its second half does nothing to what the first put under the finger, nor to a button
 * that has yet to answer the first. It may still become a swipe. `boardMeaning` changes when a tap on the board comes
 * to mean something else. Returns a test of the latest landing, for listeners that do not wait for it to lift.
 */
export function ignoreSecondTaps(boardMeaning: () => string): () => boolean {
  let first: (Tap & { readonly liftedAt: number }) | undefined;
  let latest: Tap | undefined;
  let isAnswered = false;
  const answers = new MutationObserver(() => {
    isAnswered = true;
    answers.disconnect();
  });

  const isStray = (landing: PointerEvent, control: Element, meaning: string): boolean => {
    if (!first || landing.timeStamp - first.liftedAt > DOUBLE_TAP_MS) return false;
    const apart = distance(landing, first.landing);
    const isAimedAnew = isAimed(landing) && (apart >= 1 || (first.isAimed && control !== first.control));
    if (apart > SAME_SPOT_PX || isAimedAnew) return false;
    if (control === first.control)
      return meaning !== first.meaning || (control instanceof HTMLButtonElement && !isAnswered);
    // The neighbour of a control that is still in its place was there all along.
    return !first.control.contains(document.elementFromPoint(first.landing.x, first.landing.y));
  };
  const land = (landing: PointerEvent): void => {
    if (!(landing.target instanceof Element)) return;
    const control = controlOf(landing.target);
    const meaning = control instanceof HTMLTableElement ? boardMeaning() : meaningOf(control);
    const isIgnored = isStray(landing, control, meaning);
    latest = { landing, control, meaning, isAimed: isAimed(landing), isIgnored };
    // A slider acts as it is touched. A mouse's click is not yet known to be a second.
    if (isIgnored && landing.pointerType !== 'mouse' && control.matches(SLIDER)) landing.stopPropagation();
    if (isIgnored) return;
    isAnswered = false;
    answers.observe(control.closest('dialog') ?? document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  };
  const press = (event: MouseEvent): void => {
    // The system counts the clicks of a mouse, but tells only now.
    if (latest?.landing.pointerType === 'mouse') latest.isIgnored &&= event.detail > 1;
    // Or it would take the focus, or open a list.
    if (latest?.isIgnored) event.preventDefault();
  };
  const spareSlider = (event: TouchEvent): void => {
    if (latest?.isIgnored && closestTo(event, SLIDER) && event.cancelable) event.preventDefault();
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== latest?.landing.pointerId) return;
    if (distance(event, latest.landing) > THRESHOLD_PX) first = undefined;
    else if (latest.isIgnored) event.preventDefault();
    else first = { ...latest, liftedAt: event.timeStamp };
  };
  addEventListener('pointerdown', land, { capture: true });
  addEventListener('mousedown', press, { capture: true });
  addEventListener('touchstart', spareSlider, { capture: true, passive: false });
  addEventListener('pointerup', lift, { capture: true });
  addEventListener('keydown', () => (first = undefined), { capture: true });
  return () => !!latest?.isIgnored;
}
