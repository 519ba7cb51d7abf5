import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { STEPS } from '../../board/direction.ts';
import { boardMeasures, TILE_LIP, TILE_RADIUS } from '../../look/geometry.ts';
import { usePage } from '../context.ts';
import { BoardTable } from './BoardTable.tsx';
import { MoveMarks } from './MoveMarks.tsx';
import { Offer } from './Offer.tsx';

const LEAN_PX = 5;
const LEAN_MS = 170;

export function Board(): VNode {
  const { stage, pace, viewer, isSceneDrawn } = usePage();
  const board = useRef<HTMLDivElement>(null);
  const size = useComputed(() => stage.view.value.header.size).value;
  const isIdle = useComputed(() => stage.view.value.status === 'idle').value;
  const isLost = useComputed(() => {
    const { canMove, status, target } = stage.view.value;
    return !viewer.value && status !== 'idle' && !canMove && target !== undefined;
  }).value;

  useLayoutEffect(
    () =>
      stage.subscribe((cue) => {
        if (cue.kind !== 'blocked' || pace.peek() === 0) return;
        const [rows, columns] = STEPS[cue.direction];
        const lean = `translate(${columns * LEAN_PX}px, ${rows * LEAN_PX}px)`;
        board.current?.animate(
          { transform: ['none', lean, 'none'] },
          { duration: LEAN_MS * pace.peek(), easing: 'ease-out' },
        );
      }),
    [stage, pace],
  );

  const { gap, tile } = boardMeasures(size);
  const measures = {
    '--size': size,
    '--gap': gap,
    '--tile': tile,
    '--round': TILE_RADIUS,
    '--lip': TILE_LIP,
  };
  return (
    <div class="board-area">
      <div class="board" ref={board} style={measures} data-drawn={isSceneDrawn.value} data-dimmed={isLost}>
        <BoardTable />
        <div class="scene" aria-hidden="true" />
        <MoveMarks />
        {isIdle && <Offer />}
      </div>
    </div>
  );
}
