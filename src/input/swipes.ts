import Hammer from 'hammerjs';
import type { Direction } from '../board/direction.ts';

const THRESHOLD_PX = 16;

const DIRECTIONS = new Map<number, Direction>([
  [Hammer.DIRECTION_UP, 'up'],
  [Hammer.DIRECTION_DOWN, 'down'],
  [Hammer.DIRECTION_LEFT, 'left'],
  [Hammer.DIRECTION_RIGHT, 'right'],
]);

/** Reports each drag by touch or mouse once, as soon as its direction is clear, while `isActive` holds. */
export function listenForSwipes(
  surface: HTMLElement,
  isActive: () => boolean,
  onSwipe: (direction: Direction) => void,
): void {
  const hammer = new Hammer.Manager(surface, { touchAction: 'none' });
  // Pan, because Hammer's Swipe misses slow drags and waits for the finger to lift.
  hammer.add(new Hammer.Pan({ direction: Hammer.DIRECTION_ALL, threshold: THRESHOLD_PX }));

  // Latched for the whole gesture, because a second finger starts the pan again.
  let hasSwiped = false;
  hammer.on('hammer.input', (input) => {
    if (input.isFirst) hasSwiped = false;
    // Hammer has no direction for the first 25 ms, and Pan would drop a vertical flick as quick as that.
    input.direction = input.offsetDirection;
  });
  // A flick can be over before any move is reported, and then has an end alone.
  hammer.on('panstart panend', ({ offsetDirection }) => {
    const direction = DIRECTIONS.get(offsetDirection);
    if (hasSwiped || !direction || !isActive()) return;
    hasSwiped = true;
    onSwipe(direction);
  });

  // Left to the browser, a quick swipe starts an unseen fling, and the next tap only stops that.
  const claimTouch = (event: TouchEvent): void => {
    if (hasSwiped && event.cancelable) event.preventDefault();
  };
  surface.addEventListener('touchmove', claimTouch, { passive: false });

  // A swipe never presses the button under it. Clicks made by a keyboard have no `detail`.
  const swallowClick = (event: MouseEvent): void => {
    if (!hasSwiped || event.detail === 0) return;
    hasSwiped = false;
    event.preventDefault();
    event.stopPropagation();
  };
  surface.addEventListener('click', swallowClick, { capture: true });
}
