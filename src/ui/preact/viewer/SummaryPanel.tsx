import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { isCoachDownloading } from '../../../app/coach/client.ts';
import { homeText } from '../../../app/coach/hintWords.ts';
import { FIRST_KIND, isSameKind } from '../../../app/gameTraits.ts';
import { Practice } from '../../../app/practice/practice.ts';
import { puzzlesOf } from '../../../app/practice/puzzles.ts';
import { Moment } from '../../../app/replay/moment.ts';
import type { Review } from '../../../app/replay/review.ts';
import { wordsOfReview } from '../../../app/replay/reviewWords.ts';
import type { Summary } from '../../../app/replay/summary.ts';
import { cardOfPoint, turningPointsOf } from '../../../app/replay/turningPoints.ts';
import { Viewer } from '../../../app/replay/viewer.ts';
import type { Session } from '../../../engine/session.ts';
import { sentences } from '../../../text/firstWords.ts';
import { say } from '../../../text/words.ts';
import { TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';
import { MiniBoard } from '../MiniBoard.tsx';
import { Chart, captionOf } from './Chart.tsx';
import { FifteenFigures, FifteenRows } from './FifteenFigures.tsx';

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
    <section
      class={`panel page review-summary ${rows?.length ? 'with-rows' : ''}`}
      aria-label={say('review.name')}
    >
      {state === 'working' && <Progress game={game} review={review} />}
      {state === 'stopped' && (
        <p role="status">{graded > 0 ? say('review.partial', { count: graded }) : say('review.stopped')}</p>
      )}
      {state !== 'working' && graded > 0 && <Opening game={game} review={review} />}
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
      {state === 'done' && <FifteenRows summary={review.summary.value} />}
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

function Opening({ game, review }: Props): VNode {
  if (review.summary.value.tiles) return <FifteenFigures summary={review.summary.value} />;
  const { headline, detail } = wordsOfReview(game, review);
  const { home, keepsHome } = (isSameKind(game.header, FIRST_KIND) && review.moves.value.at(-1)) || {};
  const isByCorner = usePage().settings.get('method2048') === 'corner';
  return (
    <header>
      <strong>{headline}</strong>
      <p>{detail}</p>
      {home && isByCorner && (
        <p class="aside">{sentences(!keepsHome && say('review.noSide'), homeText(home))}</p>
      )}
    </header>
  );
}

function TurningPoints({ game, review }: Props): VNode | null {
  const { navigation, notices } = usePage();
  const points = turningPointsOf(game, review);
  if (points.length === 0)
    return review.state.value === 'done' && review.summary.value.tiles ? (
      <p>{say('review.noTurningPoints')}</p>
    ) : null;
  return (
    <ul class={`turning-points ${points.length < 4 ? 'few' : ''}`}>
      {points.map((point, index) => {
        const { headline, label } = cardOfPoint(point);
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
      {state === 'done' && review.faults.length > 0 && (
        <TextButton isPrimary label={say('practice.begin')} onClick={practise} />
      )}
    </div>
  );
}
