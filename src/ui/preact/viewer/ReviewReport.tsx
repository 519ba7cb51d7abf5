import { Target } from 'lucide';
import type { VNode } from 'preact';
import { isCoachDownloading } from '../../../app/coach/client.ts';
import { Practice } from '../../../app/practice/practice.ts';
import { puzzlesOf } from '../../../app/practice/puzzles.ts';
import { playFromHere } from '../../../app/replay/retry.ts';
import type { Review } from '../../../app/replay/review.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { wholePercent } from '../../../app/results/accuracy.ts';
import type { RowPart } from '../../../coach/fifteen/method.ts';
import { GRADES, type MoveReview, type ReviewSummary } from '../../../coach/review.ts';
import { sentences } from '../../../text/firstWords.ts';
import { formatHundredths, formatList, formatNumber, formatShare } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { comparisonOf, GradeName } from './Verdict.tsx';

interface Props {
  readonly viewer: Viewer;
  readonly review: Review;
}

export function ReviewReport({ viewer, review }: Props): VNode {
  const page = usePage();
  const summary = review.summary.value;
  const { turningPoints, caveat } = summary;
  // A row that came finished took nothing.
  const rows = summary.rows?.filter(({ tiles }) => tiles > 0);
  const graded = review.moves.value.length;
  const state = review.state.value;
  const practise = (): void =>
    page.navigation.push(new Practice(puzzlesOf(viewer.source.session, review), page));
  return (
    <>
      {state !== 'done' && <Progress viewer={viewer} review={review} />}
      {state === 'done' && turningPoints.length > 0 && (
        <LabelledButton class="pill primary" icon={Target} label={say('practice.begin')} onClick={practise} />
      )}
      {graded > 0 && <Grades summary={summary} />}
      {state === 'done' && !!rows?.length && <Rows rows={rows} />}
      {state === 'done' && summary.moves && <p class="aside">{lengthsOf(summary)}</p>}
      {state === 'stopped' && <p class="aside">{say('review.partial', { count: graded })}</p>}
      {caveat && <p class="aside">{say(caveat === 'fallback' ? 'review.fallback' : 'review.inexact')}</p>}
      {turningPoints.length > 0 && (
        <section>
          <h3>{say('review.turningPoints')}</h3>
          <ul class="turning-points">
            {turningPoints.map((point) => (
              <TurningPoint key={point.move} viewer={viewer} point={point} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function lengthsOf({ moves, shortest, caveat }: ReviewSummary): string {
  const { length, proved } = shortest ?? { length: moves?.optimum, proved: !caveat };
  return sentences(
    say('review.wasted', { ...moves }),
    say(proved ? 'review.shortestIs' : 'review.shortestKnown', { length }),
  );
}

function Progress({ viewer, review }: Props): VNode {
  const isWorking = review.state.value === 'working';
  return (
    <>
      <div class="review-progress">
        <progress
          aria-label={say('review.progress')}
          max={viewer.source.session.length}
          value={review.moves.value.length}
        />
        <button
          type="button"
          class="pill"
          onClick={() => (isWorking ? review.cancel() : viewer.startReview())}
        >
          {say(isWorking ? 'play.cancel' : 'review.again')}
        </button>
      </div>
      {isWorking && isCoachDownloading.value && <p class="aside">{say('coach.downloading')}</p>}
    </>
  );
}

function Grades({ summary: { accuracy, counts } }: { summary: ReviewSummary }): VNode {
  return (
    <div class="card grades">
      <p class="accuracy">
        <strong>{formatShare(wholePercent(accuracy) / 100)}</strong> {say('review.accuracy')}
      </p>
      <ul class="grade-counts">
        {GRADES.filter((grade) => counts[grade] > 0).map((grade) => (
          <li key={grade}>
            <GradeName grade={grade} /> {formatNumber(counts[grade])}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Rows({ rows }: { rows: readonly RowPart[] }): VNode {
  const isTimed = rows.every(({ ms }) => ms !== null);
  return (
    <table class="card figure-table">
      <thead>
        <tr>
          <th scope="col">{say('review.row')}</th>
          {isTimed && <th scope="col">{say('play.time')}</th>}
          <th scope="col">{say('game.moves')}</th>
          <th scope="col">{say('review.wastedMoves')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rows: numbers, ms, tiles, wasted }) => (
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

function TurningPoint({ viewer, point }: { viewer: Viewer; point: MoveReview }): VNode {
  const page = usePage();
  const isShown = viewer.cursor.value === point.move - 1;
  const show = ({ currentTarget }: Event): void => {
    viewer.seek(point.move - 1);
    // The verdict is at the top.
    (currentTarget as Element).closest('.panel')?.scrollTo(0, 0);
  };
  const tryAgain = async (): Promise<void> => {
    viewer.seek(point.move - 1);
    await playFromHere(page, viewer);
    page.navigation.showPlay();
  };
  return (
    <li class="card" data-shown={isShown}>
      <button type="button" aria-pressed={isShown} onClick={show}>
        <span>
          <GradeName grade={point.grade} /> {say('review.move', { number: point.move })}
        </span>
        <small>{comparisonOf(point)}</small>
      </button>
      <button type="button" class="pill" onClick={tryAgain}>
        {say('review.tryAgain')}
      </button>
    </li>
  );
}
