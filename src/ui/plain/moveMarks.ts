import { effect } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import type { View } from '../../app/shownGame.ts';
import { type Direction, STEPS } from '../../board/direction.ts';
import type { Page } from '../page.ts';
import { ARROWS } from './arrows.ts';
import { setIcon } from './setIcon.ts';

const EDGE_REACH = 0.41;

/** As shares of the board: on the edge of the tile that would fill the gap, or by the wall that all tiles go to. */
function placeOf({ header, grid }: View, direction: Direction): { left: string; top: string } {
  const [rows, columns] = STEPS[direction];
  const gap = grid.flat().indexOf(0);
  const along = (index: number, step: number): number =>
    traitsOf(header).tap ? (index + 0.5 - step * 0.42) / header.size : 0.5 + step * EDGE_REACH;
  return {
    left: `${100 * along(gap % header.size, columns)}%`,
    top: `${100 * along(Math.floor(gap / header.size), rows)}%`,
  };
}

function markOf(view: View, direction: Direction, tone: 'better' | 'played'): HTMLElement {
  const mark = document.createElement('span');
  mark.className = `move-mark ${tone}`;
  Object.assign(mark.style, placeOf(view, direction));
  setIcon(mark, ARROWS[direction]);
  return mark;
}

function marksOf({ coaching, navigation: { viewer }, shownGame: { view } }: Page): HTMLElement[] {
  const hint = coaching.hint.value;
  if (hint) return [markOf(view.value, hint.direction, 'better')];
  const review = viewer?.isPlaying.value ? null : viewer?.review.value;
  const next = review?.moves.value[view.value.cursor];
  if (!next) return [];
  if (!next.better || next.better === next.played) return [markOf(view.value, next.played, 'better')];
  return [markOf(view.value, next.played, 'played'), markOf(view.value, next.better, 'better')];
}

/** Arrows on the board: a hint, or in a review the move that was played and a better one. */
export function bindMoveMarks(board: HTMLElement, page: Page): void {
  effect(() => {
    const marks = marksOf(page);
    board.append(...marks);
    return () => {
      for (const mark of marks) mark.remove();
    };
  });
}
