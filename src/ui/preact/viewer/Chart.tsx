import type { VNode } from 'preact';
import type { Review } from '../../../app/replay/review.ts';
import type { MoveReview } from '../../../coach/review.ts';
import { say } from '../../../text/words.ts';

const MOST_POINTS = 240;
/** The chart's line keeps this far, in hundredths of its height, from the top and the bottom. */
const MARGIN = 10;

const CAPTIONS = {
  safety: 'review.chartSafety',
  score: 'review.chartScore',
  danger: 'review.chartRoom',
} as const;

/** Moves that are graded by different measures are different lines, each on its own scale. */
function stretchesOf(moves: readonly MoveReview[]): MoveReview[][] {
  const stretches: MoveReview[][] = [];
  for (const [index, move] of moves.entries()) {
    if (index === 0 || move.basis !== moves[index - 1]?.basis) stretches.push([]);
    stretches.at(-1)?.push(move);
  }
  return stretches;
}

/** What the chart's lines measure. */
export function captionOf(moves: readonly MoveReview[]): string {
  const bases = [...new Set(moves.map(({ basis }) => basis))];
  return bases.map((basis) => say(basis ? CAPTIONS[basis] : 'review.chartDistance')).join(' · ');
}

export function Chart({ review, length }: { review: Review; length: number }): VNode {
  const moves = review.moves.value;
  const turningPoints = review.faults;
  const stride = Math.ceil(length / MOST_POINTS);
  const plotted = moves.filter(
    (move, index) => index % stride === 0 || index === moves.length - 1 || turningPoints.includes(move),
  );
  const isPercentage = ({ basis }: MoveReview): boolean => basis === 'safety' || basis === 'danger';
  const highest = Math.max(
    1,
    ...plotted.filter((move) => !isPercentage(move)).map(({ standing }) => standing),
  );
  const x = (move: MoveReview | undefined): number => (100 * ((move?.move ?? 1) - 1)) / length;
  const y = (move: MoveReview): number =>
    100 - MARGIN - ((100 - 2 * MARGIN) * move.standing) / (isPercentage(move) ? 100 : highest);
  return (
    <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {stretchesOf(plotted).map((stretch) => {
        const line = stretch.map((move) => `${x(move)},${y(move)}`).join(' ');
        return (
          <g key={x(stretch[0])}>
            <polygon points={`${x(stretch[0])},100 ${line} ${x(stretch.at(-1))},100`} />
            <polyline points={line} />
          </g>
        );
      })}
      {turningPoints.map((move) => (
        <path key={move.move} d={`M${x(move)} ${y(move)}h0`} />
      ))}
    </svg>
  );
}
