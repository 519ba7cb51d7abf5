import { effect } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { type Direction, STEPS } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { cellsOf, type Reason } from '../../coach/2048/verdicts/reason.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Position } from '../../engine/events.ts';
import type { Page } from '../page.ts';
import { ARROWS } from './arrows.ts';
import { setIcon } from './setIcon.ts';

/** What the coach points at in the position shown. */
interface Advice {
  readonly better: Direction;
  readonly played?: Direction;
  readonly tiles: readonly Position[];
}

/** From the middle of the gap towards the tile that would fill it, in cells. */
const GAP_REACH = 0.27;

function tilesOf(reason: Reason | undefined, grid: Grid, played: Direction, better: Direction): Position[] {
  return reason ? cellsOf(reason, grid, played, better) : [];
}

function adviceOnMove({ played, better, reasons }: MoveReview, grid: Grid): Advice {
  if (!better || better === played) return { better: played, tiles: [] };
  return { better, played, tiles: tilesOf(reasons?.[0], grid, played, better) };
}

function adviceOf({ coaching, navigation: { viewer, practice }, shownGame: { view } }: Page): Advice | null {
  const hint = coaching.hint.value;
  if (hint) {
    const { grid } = view.value;
    const { direction, aim, reason } = hint;
    const aimedAt = grid.flatMap((values, row) =>
      values.flatMap((value, column): Position[] =>
        aim?.tiles.includes(value) ? [[row + 1, column + 1]] : [],
      ),
    );
    return {
      better: direction,
      tiles: reason ? tilesOf(reason.fact, grid, reason.against, direction) : aimedAt,
    };
  }
  if (practice?.isAnswerShown.value && view.value.cursor === 0) {
    const lesson = practice.lesson.value;
    return lesson ? adviceOnMove(lesson, view.value.grid) : { better: practice.puzzle.better, tiles: [] };
  }
  // The viewer's cursor and the board move one after the other.
  const isStill =
    viewer && !viewer.isPlaying.value && !viewer.sideline.value && view.value.cursor === viewer.cursor.value;
  return isStill && viewer.verdict ? adviceOnMove(viewer.verdict, view.value.grid) : null;
}

/** In the gap, or on the rim that all tiles go to, so that it hides no tile. */
function arrowOf({ shownGame }: Page, direction: Direction, tone: 'better' | 'played'): HTMLElement {
  const { header, grid } = shownGame.view.value;
  const [rows, columns] = STEPS[direction];
  const gap = traitsOf(header).tap ? grid.flat().indexOf(0) : null;
  const along = (index: number, step: number): string =>
    `${100 * (gap === null ? (1 + step) / 2 : (index + 0.5 - step * GAP_REACH) / header.size)}%`;
  const arrow = document.createElement('span');
  arrow.className = `move-mark ${tone} ${gap === null ? `on-rim-${rows ? 'across' : 'along'}` : ''}`;
  arrow.style.left = along((gap ?? 0) % header.size, columns);
  arrow.style.top = along(Math.floor((gap ?? 0) / header.size), rows);
  setIcon(arrow, ARROWS[direction]);
  return arrow;
}

function ringOf([row, column]: Position): HTMLElement {
  const ring = document.createElement('span');
  ring.className = 'tile-mark';
  ring.style.cssText = `--row:${row - 1};--column:${column - 1}`;
  return ring;
}

/** Arrows and rings on the board: a hint, an answer, or the move that was played beside a better one. */
export function bindMoveMarks(board: HTMLElement, page: Page): void {
  effect(() => {
    const advice = adviceOf(page);
    if (!advice) return;
    const { better, played, tiles } = advice;
    const marks = [
      ...tiles.map(ringOf),
      ...(played ? [arrowOf(page, played, 'played')] : []),
      arrowOf(page, better, 'better'),
    ];
    board.append(...marks);
    return () => {
      for (const mark of marks) mark.remove();
    };
  });
}
