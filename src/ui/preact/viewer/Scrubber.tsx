import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { say } from '../../../text/words.ts';
import { Chart } from './Chart.tsx';

/** A slider over the game's turns. In a review, the chart is its track. */
export function Scrubber({ viewer }: { viewer: Viewer }): VNode {
  const cursor = viewer.cursor.value;
  const { length } = viewer.source.session;
  const { review } = viewer;
  const dragger = useRef<number | null>(null);

  // iOS drags a range input by its thumb alone, and over the chart the thumb is unseen.
  const follow = ({ pointerId, clientX, currentTarget }: PointerEvent): void => {
    const chart = (currentTarget as Element).querySelector('.chart');
    if (!chart || pointerId !== dragger.current) return;
    const { left, width } = chart.getBoundingClientRect();
    const turn = Math.round(length * Math.min(1, Math.max(0, (clientX - left) / width)));
    if (turn !== viewer.cursor.peek()) viewer.seek(turn);
  };
  const grab = (event: PointerEvent): void => {
    if (event.button > 0) return;
    dragger.current = event.pointerId;
    follow(event);
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (pointerId === dragger.current) dragger.current = null;
  };

  return (
    <div
      class={review ? 'scrubber charted' : 'scrubber'}
      dir="ltr"
      style={{ '--played': cursor / Math.max(1, length) }}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onPointerLeave={letGo}
    >
      {review && <Chart review={review} length={length} />}
      <input
        type="range"
        aria-label={say('play.turn')}
        aria-valuetext={say('replay.turnOf', { turn: viewer.place.turn, count: length })}
        min={0}
        max={length}
        value={cursor}
        onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
      />
      {review && <span class="chart-ring" />}
    </div>
  );
}
