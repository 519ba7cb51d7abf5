import { REST_MS } from './fingers.ts';
import { closestTo } from './places.ts';
import { THRESHOLD_PX } from './swipes.ts';

/**
 * Browsers make no click of a finger while another is on the screen, so this does. Only a brief touch by the
 * last finger to land presses, so that a thumb may rest on a button.
 */
export function pressUnderThumbs(): void {
  let presser: PointerEvent | null = null;
  const follow = ({ pointerId, x, y }: PointerEvent): void => {
    if (pointerId === presser?.pointerId && Math.hypot(x - presser.x, y - presser.y) > THRESHOLD_PX)
      presser = null;
  };
  const press = (event: PointerEvent): void => {
    follow(event);
    if (event.pointerId !== presser?.pointerId || event.timeStamp - presser.timeStamp > REST_MS) return;
    const button = closestTo(presser, 'button, label, a');
    if (!button || event.defaultPrevented) return;
    // In case this browser does click.
    event.preventDefault();
    button.click();
  };
  addEventListener('pointerdown', (event) => {
    presser = event.pointerType === 'touch' && !event.isPrimary ? event : null;
  });
  addEventListener('pointermove', follow);
  addEventListener('pointerup', press, { capture: true });
}
