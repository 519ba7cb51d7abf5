import Hammer from 'hammerjs';
import { DIRECTIONS, type Direction } from '../board/direction.ts';

export const THRESHOLD_PX = 16;

export type Sample = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY' | 'timeStamp'>;

type Feed = (manager: HammerManager, phase: number, input: object) => void;

/**
 * Follows one finger from where it landed. The function that it returns takes the later samples, and gives
 * the swipe's direction once that is clear.
 */
export function recogniseSwipe(landing: Sample): (sample: Sample) => Direction | undefined {
  let feed: Feed;
  let direction: Direction | undefined;
  // Hammer's own inputs blend all fingers into one, so each finger has a manager that hears of it alone.
  function OneFinger(_: HammerManager, given: Feed): void {
    feed = given;
  }
  const hammer = new Hammer.Manager({} as EventTarget, {
    inputClass: OneFinger as unknown as HammerInput,
    touchAction: 'auto',
  });
  // Pan, because Hammer's Swipe misses slow drags and waits for the finger to lift.
  hammer.add(new Hammer.Pan({ threshold: THRESHOLD_PX }));
  hammer.on('hammer.input', (input) => {
    // Hammer has no direction for the first 25 ms, and Pan would drop a vertical flick as quick as that.
    input.direction = input.offsetDirection;
  });
  for (const way of DIRECTIONS) hammer.on(`pan${way}`, () => (direction = way));
  const follow = (sample: Sample, phase: number = Hammer.INPUT_MOVE): Direction | undefined => {
    feed(hammer, phase, { pointers: [sample], changedPointers: [sample], srcEvent: sample });
    return direction;
  };
  follow(landing, Hammer.INPUT_START);
  return follow;
}
