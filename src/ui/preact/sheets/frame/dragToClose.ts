/** A shorter drag is a wobble in a tap. */
const SLOP_PX = 8;
/** A sheet closes when it is let go this far down, or a third of its height if that is less. */
const FAR_PX = 100;
/** It also closes when it is flicked: let go this soon, and this far down. */
const FLICK_MS = 250;
const FLICK_PX = 40;
const RETURN_MS = 160;

interface Drag {
  readonly x: number;
  readonly y: number;
  readonly moment: number;
  isFollowed: boolean;
}

function isScrolled(element: Element | null): boolean {
  return element !== null && (element.scrollTop > 0 || isScrolled(element.parentElement));
}

/**
 * Lets a sheet be dragged down and away: by its bar, or by a finger on content that is scrolled to the top.
 * `pace` scales the time in which it springs back.
 */
export function closeByDragging(sheet: HTMLElement, pace: () => number, close: () => void): void {
  const drags = new Map<number, Drag>();
  const isFollowing = (): boolean => [...drags.values()].some(({ isFollowed }) => isFollowed);

  sheet.addEventListener('pointerdown', ({ target, pointerId, pointerType, button, x, y, timeStamp }) => {
    if (!(target instanceof Element) || target === sheet || button > 0) return;
    const grips =
      pointerType === 'mouse'
        ? target.closest('.sheet-bar')
        : !isScrolled(target) && !target.closest('textarea');
    if (grips) drags.set(pointerId, { x, y, moment: timeStamp, isFollowed: false });
  });

  sheet.addEventListener('pointermove', ({ pointerId, pointerType, buttons, x, y }) => {
    const drag = drags.get(pointerId);
    if (!drag) return;
    const [across, down] = [Math.abs(x - drag.x), y - drag.y];
    if (!drag.isFollowed) {
      if (Math.hypot(across, down) < SLOP_PX) return;
      const isReleased = pointerType === 'mouse' && !buttons;
      if (down <= across || isReleased || isFollowing()) return void drags.delete(pointerId);
      drag.isFollowed = true;
      // A finger is held by what it landed on. A mouse would slip off the sheet.
      if (pointerType === 'mouse') sheet.setPointerCapture(pointerId);
    }
    sheet.style.transform = `translateY(${Math.max(0, down)}px)`;
  });

  // The browser would take the finger for scrolling, and tell no more of it.
  sheet.addEventListener(
    'touchmove',
    (event) => isFollowing() && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  const letGo = ({ type, pointerId, y, timeStamp }: PointerEvent): void => {
    const drag = drags.get(pointerId);
    drags.delete(pointerId);
    if (!drag?.isFollowed) return;
    const enough = timeStamp - drag.moment < FLICK_MS ? FLICK_PX : Math.min(FAR_PX, sheet.offsetHeight / 3);
    if (type === 'pointerup' && y - drag.y >= enough) return void close();
    sheet.animate(
      { transform: [sheet.style.transform, 'none'] },
      { duration: RETURN_MS * pace(), easing: 'ease-out' },
    );
    sheet.style.transform = '';
  };
  sheet.addEventListener('pointerup', letGo);
  sheet.addEventListener('pointercancel', letGo);
}
