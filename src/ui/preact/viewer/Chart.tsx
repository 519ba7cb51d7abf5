import type { VNode } from 'preact';
import type { Review } from '../../../app/replay/review.ts';

const MOST_POINTS = 240;
/** The chart's line keeps this far, in hundredths of its height, from the top and the bottom. */
const MARGIN = 10;

export function Chart({ review, length }: { review: Review; length: number }): VNode {
  const moves = review.moves.value;
  const { turningPoints } = review.summary.value;
  const stride = Math.ceil(length / MOST_POINTS);
  const plotted = moves.filter(
    (move, index) => index % stride === 0 || index === moves.length - 1 || turningPoints.includes(move),
  );
  const highest = Math.max(1, ...plotted.map(({ standing }) => standing));
  const x = (move: number): number => (100 * (move - 1)) / length;
  const y = (standing: number): number => 100 - MARGIN - ((100 - 2 * MARGIN) * standing) / highest;
  const line = plotted.map(({ move, standing }) => `${x(move)},${y(standing)}`).join(' ');
  return (
    <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,100 ${line} ${x(moves.length || 1)},100`} />
      <polyline points={line} />
      {turningPoints.map(({ move, standing, grade }) => (
        <path key={move} class={`grade-${grade}`} d={`M${x(move)} ${y(standing)}h0`} />
      ))}
    </svg>
  );
}
