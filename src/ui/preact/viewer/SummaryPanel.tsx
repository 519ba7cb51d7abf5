import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { isCoachDownloading } from '../../../app/coach/client.ts';
import { Practice } from '../../../app/practice/practice.ts';
import { puzzlesOf } from '../../../app/practice/puzzles.ts';
import { Moment } from '../../../app/replay/moment.ts';
import type { Review } from '../../../app/replay/review.ts';
import type { Summary } from '../../../app/replay/summary.ts';
import { turningPointsOf, wordsOfPoint } from '../../../app/replay/turningPoints.ts';
import { Viewer } from '../../../app/replay/viewer.ts';
import { wholePercent } from '../../../app/results/accuracy.ts';
import type { RowPart } from '../../../coach/fifteen/method.ts';
import type { ReviewSummary } from '../../../coach/review.ts';
import type { Session } from '../../../engine/session.ts';
import { sentences } from '../../../text/firstWords.ts';
import { formatHundredths, formatList, formatNumber, formatShare } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';
import { MiniBoard } from '../MiniBoard.tsx';
import { Chart, captionOf } from './Chart.tsx';

interface Props {
  readonly game: Session;
  readonly review: Review;
}

export function SummaryPanel({ summary }: { summary: Summary }): VNode {
  const review = summary.review.value;
  const game = summary.source.session;
  const state = review.state.value;
  const graded = review.moves.value.length;
  const { caveat, rows } = review.summary.value;
  return (
    <section class="panel page review-summary" aria-label={say('review.name')}>
      {state === 'working' && <Progress game={game} review={review} />}
      {state === 'stopped' && (
        <p role="status">{graded > 0 ? say('review.partial', { count: graded }) : say('review.stopped')}</p>
      )}
      {state !== 'working' && graded > 0 && <Figures summary={review.summary.value} />}
      {state !== 'working' && caveat && (
        <p class="aside">{say(caveat === 'fallback' ? 'review.fallback' : 'review.inexact')}</p>
      )}
      {graded > 0 && (
        <figure>
          <Chart review={review} length={Math.max(1, game.length - 1)} />
          <figcaption>{captionOf(review.moves.value)}</figcaption>
        </figure>
      )}
      {state !== 'working' && <TurningPoints game={game} review={review} />}
      {state === 'done' && rows && <Rows rows={rows} />}
      <Actions summary={summary} />
    </section>
  );
}

function Progress({ game, review }: Props): VNode {
  return (
    <div class="review-progress">
      <p role="status">{say(isCoachDownloading.value ? 'coach.downloading' : 'review.working')}</p>
      <progress aria-label={say('review.progress')} max={game.length} value={review.moves.value.length} />
    </div>
  );
}

function Figures({ summary }: { summary: ReviewSummary }): VNode {
  const { accuracy, counts, moves, rows, shortest, caveat } = summary;
  const { length, proved } = shortest ?? { length: moves?.optimum, proved: !caveat };
  const figures = moves
    ? ([
        ['ending.moves', moves.made],
        ['review.movesWasted', moves.wasted],
      ] as const)
    : ([
        ['review.mistakes', counts.mistake],
        ['review.blunders', counts.blunder],
      ] as const);
  return (
    <header>
      <dl class="figures-row">
        <div class="accuracy">
          <dt>{say('ending.accuracy')}</dt>
          <dd>{formatShare(wholePercent(accuracy) / 100)}</dd>
        </div>
        {figures.map(([label, count]) => (
          <div key={label}>
            <dt>{say(label, { count })}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        {moves
          ? sentences(
              say(rows ? 'review.aboutAccuracyByRows' : 'review.aboutAccuracyFifteen'),
              say(proved ? 'review.shortestIs' : 'review.shortestKnown', { length }),
            )
          : say('review.aboutAccuracy')}
      </p>
    </header>
  );
}

function TurningPoints({ game, review }: Props): VNode | null {
  const { navigation, notices } = usePage();
  const points = turningPointsOf(game, review);
  if (points.length === 0)
    return review.state.value === 'done' ? <p>{say('review.noTurningPoints')}</p> : null;
  return (
    <ul class="turning-points" aria-label={say('review.turningPoints')}>
      {points.map((point, index) => {
        const { headline, label } = wordsOfPoint(point);
        return (
          <li key={point.verdict.move}>
            <button
              type="button"
              class="link-card points-along"
              onClick={() => navigation.push(new Moment(game, review, index, notices))}
            >
              <MiniBoard game={game.header.game} grid={point.grid} />
              <span>
                <strong>{headline}</strong>
                <small>{label}</small>
              </span>
              <Icon icon={ChevronRight} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Rows({ rows }: { rows: readonly RowPart[] }): VNode | null {
  // A row that came finished took nothing.
  const worked = rows.filter(({ tiles }) => tiles > 0);
  const isTimed = worked.every(({ ms }) => ms !== null);
  if (worked.length === 0) return null;
  return (
    <table class="figure-table">
      <thead>
        <tr>
          <th scope="col">{say('review.row')}</th>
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

function Actions({ summary }: { summary: Summary }): VNode {
  const page = usePage();
  const review = summary.review.value;
  const state = review.state.value;
  const watch = (): void => {
    const viewer = new Viewer(summary.source, review);
    viewer.seek(0);
    page.navigation.push(viewer);
  };
  const practise = (): void =>
    page.navigation.push(new Practice(puzzlesOf(summary.source.session, review), page));
  return (
    <div class="actions">
      {state === 'working' ? (
        <TextButton label={say('play.cancel')} onClick={() => review.cancel()} />
      ) : (
        <TextButton label={say('review.watch')} onClick={watch} />
      )}
      {state === 'stopped' && (
        <TextButton isPrimary label={say('review.again')} onClick={() => summary.reviewAgain()} />
      )}
      {state === 'done' && review.summary.value.turningPoints.length > 0 && (
        <TextButton isPrimary label={say('practice.begin')} onClick={practise} />
      )}
    </div>
  );
}
