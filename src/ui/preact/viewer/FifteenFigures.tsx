import type { VNode } from 'preact';
import type { ReviewSummary } from '../../../coach/review.ts';
import { sentences } from '../../../text/firstWords.ts';
import { formatHundredths, formatList, formatNumber } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';

interface Props {
  readonly summary: ReviewSummary;
}

/** The extra moves, and what they are measured against. */
export function FifteenFigures({ summary: { tiles, method, shortest } }: Props): VNode | null {
  if (!tiles || !shortest) return null;
  const { made, wasted } = tiles;
  return (
    <header class="extra-moves">
      <strong>
        {formatNumber(wasted)} {say('review.extraMoves', { count: wasted })}
      </strong>
      <p class="aside">
        {sentences(
          say('reason.sentence', { headline: say('game.moveCount', { count: made }) }),
          say('reason.sentence', { headline: say('ending.measured', { method }) }),
          say(shortest.proved ? 'review.shortestIs' : 'review.shortestKnown', { length: shortest.length }),
        )}
      </p>
    </header>
  );
}

export function FifteenRows({ summary: { rows = [], method } }: Props): VNode | null {
  // A row that came finished took nothing.
  const worked = rows.filter(({ tiles }) => tiles > 0);
  const isTimed = worked.every(({ ms }) => ms !== null);
  if (worked.length === 0) return null;
  return (
    <table class="figure-table">
      <thead>
        <tr>
          <th scope="col">{say(method === 'columns' ? 'review.column' : 'review.row')}</th>
          {isTimed && <th scope="col">{say('play.time')}</th>}
          <th scope="col">{say('game.moves')}</th>
          <th scope="col">{say('review.wastedMoves')}</th>
        </tr>
      </thead>
      <tbody>
        {worked.map(({ rows: numbers, ms, tiles, wasted }) => (
          <tr key={numbers[0]}>
            <th scope="row">{formatList(numbers.map(String))}</th>
            {isTimed && <td>{formatHundredths(ms ?? 0)}</td>}
            <td>{formatNumber(tiles)}</td>
            <td>{formatNumber(wasted)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
