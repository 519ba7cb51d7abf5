import { effect } from '@preact/signals-core';
import type { Marks } from '../../app/activity.ts';
import { traitsOf } from '../../app/gameTraits.ts';
import { type Direction, STEPS } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { type Position, positionAt } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import type { Page } from '../page.ts';
import { ARROWS, setIcon } from './icons.ts';

function ringedCells({ cells, tiles = [] }: Marks, grid: Grid): readonly Position[] {
  if (cells) return cells;
  return grid.flatMap((values, row) =>
    values.flatMap((value, column): Position[] => (tiles.includes(value) ? [[row + 1, column + 1]] : [])),
  );
}

/** On the front edge of the tile to tap, or on the rim that all tiles go to, so that it hides no number. */
function arrowOf({ header, grid }: Session, direction: Direction, tone: 'better' | 'played'): HTMLElement {
  const [rows, columns] = STEPS[direction];
  const gap = traitsOf(header).tap ? grid.flat().indexOf(0) : null;
  const along = (index: number, step: number): string =>
    `${100 * (gap === null ? (1 + step) / 2 : (index + (1 - step) / 2) / header.size)}%`;
  const arrow = document.createElement('span');
  arrow.className = `move-mark ${tone} ${gap === null ? 'on-rim' : ''}`;
  const [x, y] = [
    along((gap ?? 0) % header.size, columns),
    along(Math.floor((gap ?? 0) / header.size), rows),
  ];
  arrow.style.cssText = `--x:${x};--y:${y}`;
  setIcon(arrow, ARROWS[direction]);
  return arrow;
}

/** The tile that slides into the gap. */
function tappedCell({ header: { size }, grid }: Session, direction: Direction): Position {
  const [rows, columns] = STEPS[direction];
  const [row, column] = positionAt(grid.flat().indexOf(0), size);
  return [row - rows, column - columns];
}

function outlineOf(
  [row, column]: Position,
  kind: 'tile-mark' | 'traveller-mark' | 'tap-mark' | 'goal-mark',
): HTMLElement {
  const outline = document.createElement('span');
  outline.className = kind;
  outline.style.cssText = `--row:${row - 1};--column:${column - 1}`;
  return outline;
}

/** Arrows and rings on the board: a hint, an answer, or the move that was played beside a better one. */
export function bindMoveMarks(board: HTMLElement, { navigation, shownGame }: Page): void {
  effect(() => {
    // The view tells when the board changes, but may lag a step behind the activity.
    void shownGame.view.value;
    const { marks: advice, shown } = navigation.activity;
    if (!advice) return;
    const { better, played, goal } = advice;
    // Where tiles are tapped, a frame reads as "tap this", so no other tile gets one.
    const isTapped = !!traitsOf(shown.session.header).tap;
    const ring = isTapped ? 'traveller-mark' : 'tile-mark';
    const marks = [
      ...(goal ? [outlineOf(goal, 'goal-mark')] : []),
      ...ringedCells(advice, shown.session.grid).map((cell) => outlineOf(cell, ring)),
      ...(better && isTapped ? [outlineOf(tappedCell(shown.session, better), 'tap-mark')] : []),
      ...(played ? [arrowOf(shown.session, played, 'played')] : []),
      ...(better ? [arrowOf(shown.session, better, 'better')] : []),
    ];
    board.append(...marks);
    return () => {
      for (const mark of marks) mark.remove();
    };
  });
}
