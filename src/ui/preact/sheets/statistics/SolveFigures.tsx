import type { VNode } from 'preact';
import { averageText } from '../../../../app/results/achievements.ts';
import {
  AVERAGE_SIZES,
  type Average,
  averagesOf,
  type Solve,
  tilesPerSecond,
} from '../../../../app/results/solves.ts';
import { formatShortDate } from '../../../../text/dates.ts';
import { formatHundredths, formatNumber } from '../../../../text/numbers.ts';
import { say } from '../../../../text/words.ts';

const LATEST_SOLVES = 12;

export type Figure = readonly [label: string, value: string];

/** The averages that there are solves enough for. */
export function averageFigures(solves: readonly Solve[]): Figure[] {
  return AVERAGE_SIZES.flatMap((size) => {
    const { current, best } = averagesOf(solves, size) ?? {};
    if (!current || !best) return [];
    const figures: Figure[] = [
      [say('statistics.average', { size }), averageText(current.ms)],
      [say('statistics.bestAverage', { size }), averageText(best.ms)],
    ];
    return figures.slice(0, best.ms < Infinity ? 2 : 1);
  });
}

export function speedFigure(solves: readonly Solve[]): Figure | false {
  const speed = solves.reduce((best, solve) => Math.max(best, tilesPerSecond(solve) ?? 0), 0);
  return speed > 0 && [say('statistics.bestSpeed'), formatNumber(speed, 2)];
}

/** The latest solves, and those behind each best average. */
export function Solves({ solves }: { solves: readonly Solve[] }): VNode | null {
  if (solves.every(({ ms }) => ms === Infinity)) return null;
  return (
    <section>
      <h3>{say('statistics.solves')}</h3>
      <SolveTable solves={solves.slice(-LATEST_SOLVES)} dropped={[]} />
      {AVERAGE_SIZES.map((size) => {
        const best = averagesOf(solves, size)?.best;
        return (
          best &&
          best.ms < Infinity && (
            <details key={size}>
              <summary>{say('statistics.behindBest', { size })}</summary>
              <SolveTable {...best} />
            </details>
          )
        );
      })}
    </section>
  );
}

function SolveTable({ solves, dropped }: Pick<Average, 'solves' | 'dropped'>): VNode {
  return (
    <table class="figure-table">
      <thead>
        <tr>
          {(['statistics.date', 'play.time', 'game.moves', 'statistics.speed'] as const).map((id) => (
            <th scope="col" key={id}>
              {say(id)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...solves].reverse().map((solve) => {
          const time = solve.ms < Infinity ? formatHundredths(solve.ms) : say('statistics.abandoned');
          const speed = tilesPerSecond(solve);
          return (
            <tr key={solve.id}>
              <td>{formatShortDate(solve.at)}</td>
              <td>{dropped.includes(solve) ? `(${time})` : time}</td>
              <td>{solve.tiles ? formatNumber(solve.tiles) : '–'}</td>
              <td>{speed ? formatNumber(speed, 2) : '–'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
