import type { VNode } from 'preact';
import { profileOf } from '../../app/profiles.ts';
import type { View } from '../../app/stage.ts';
import { type Direction, STEPS } from '../../board/direction.ts';
import { usePage } from '../context.ts';
import { ARROWS } from './arrows.ts';

const EDGE_REACH = 0.41;

/** As shares of the board: on the edge of the tile that would fill the gap, or by the wall that all tiles go to. */
function placeOf({ header, grid }: View, direction: Direction): { left: string; top: string } {
  const [rows, columns] = STEPS[direction];
  const gap = grid.flat().indexOf(0);
  const along = (index: number, step: number): number =>
    profileOf(header.game).tap ? (index + 0.5 - step * 0.42) / header.size : 0.5 + step * EDGE_REACH;
  return {
    left: `${100 * along(gap % header.size, columns)}%`,
    top: `${100 * along(Math.floor(gap / header.size), rows)}%`,
  };
}

function Mark({ direction, tone }: { direction: Direction; tone: 'better' | 'played' }): VNode {
  const Arrow = ARROWS[direction];
  return (
    <span class={`move-mark ${tone}`} style={placeOf(usePage().stage.view.value, direction)}>
      <Arrow />
    </span>
  );
}

/** Arrows on the board: a hint, or in a review the move that was played and a better one. */
export function MoveMarks(): VNode | null {
  const { coaching, viewer, stage } = usePage();
  const hint = coaching.hint.value;
  if (hint) return <Mark direction={hint.direction} tone="better" />;
  const review = viewer.value?.isPlaying.value ? null : viewer.value?.review.value;
  const next = review?.moves.value[stage.view.value.cursor];
  if (!next) return null;
  if (!next.better || next.better === next.played) return <Mark direction={next.played} tone="better" />;
  return (
    <>
      <Mark direction={next.played} tone="played" />
      <Mark direction={next.better} tone="better" />
    </>
  );
}
