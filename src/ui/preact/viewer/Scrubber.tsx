import type { VNode } from 'preact';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { say } from '../../../text/words.ts';
import { Chart } from './Chart.tsx';

/** A slider over the game's turns. In a review, the chart is its track. */
export function Scrubber({ viewer }: { viewer: Viewer }): VNode {
  const cursor = viewer.cursor.value;
  const { length } = viewer.source.session;
  const review = viewer.review.value;
  return (
    <div
      class={review ? 'scrubber charted' : 'scrubber'}
      style={{ '--played': cursor / Math.max(1, length) }}
    >
      {review && <Chart review={review} length={length} />}
      <input
        type="range"
        aria-label={say('play.turn')}
        aria-valuetext={say('replay.turnOf', { turn: viewer.turn, count: length })}
        min={0}
        max={length}
        value={cursor}
        onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
