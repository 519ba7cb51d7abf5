import type { IconNode } from 'lucide';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide';
import type { Direction } from '../../board/direction.ts';

export const ARROWS: Readonly<Record<Direction, IconNode>> = {
  left: ArrowLeft,
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
};

/** The markup of one of Lucide's icons. The style sheet gives it its strokes. */
function svgOf(icon: IconNode): string {
  const shapes = icon.map(([tag, attributes]) => {
    const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    return `<${tag} ${pairs.join(' ')}/>`;
  });
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes.join('')}</svg>`;
}

/** Puts an icon before whatever else the element holds, in place of the last one. */
export function setIcon(element: Element, icon: IconNode): void {
  if (element.firstElementChild?.matches('.icon')) element.firstElementChild.remove();
  element.insertAdjacentHTML('afterbegin', svgOf(icon));
}
