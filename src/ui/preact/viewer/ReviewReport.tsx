import type { VNode } from 'preact';
import { traitsOf } from '../../../app/gameTraits.ts';
import type { Review } from '../../../app/replay/review.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { describeCaveat, describeLoss, GRADES, type Grade, type MoveReview } from '../../../coach/review.ts';
import { capitalised, counted, formatNumber } from '../../../text/numbers.ts';
import { usePage } from '../context.tsx';

interface Props {
  readonly viewer: Viewer;
  readonly review: Review;
}

function GradeName({ grade }: { grade: Grade }): VNode {
  return <strong class={`grade grade-${grade}`}>{capitalised(grade)}</strong>;
}

/** The verdict on the move that was played from the position shown. */
export function NextMove({ review }: { review: Review }): VNode {
  const { shownGame, viewer } = usePage();
  const { header, cursor } = shownGame.view.value;
  const next = review.moves.value[cursor];
  const chartShows = traitsOf(header.game).isRace
    ? 'how far the board was from solved'
    : review.summary.value.caveat
      ? "the board's health"
      : 'the final score that the coach could expect';
  return (
    <p class="next-move" aria-live={viewer.value?.isPlaying.value ? 'off' : 'polite'}>
      {next ? (
        <>
          <GradeName grade={next.grade} /> Played {next.played}. {describeLoss(header.game, next)}
        </>
      ) : (
        `The chart shows ${chartShows}. Drag along it to see each move's grade.`
      )}
    </p>
  );
}

export function ReviewReport({ viewer, review }: Props): VNode {
  const { accuracy, counts, turningPoints, caveat, moves } = review.summary.value;
  const graded = review.moves.value.length;
  const { length } = viewer.source.session;
  const state = review.state.value;
  return (
    <>
      {state !== 'done' && (
        <div class="review-progress">
          <progress aria-label="Moves reviewed" max={length} value={graded} />
          <button
            type="button"
            class="pill"
            onClick={() => (state === 'working' ? review.cancel() : viewer.startReview())}
          >
            {state === 'working' ? 'Cancel' : 'Review again'}
          </button>
        </div>
      )}
      {graded > 0 && (
        <div class="card verdict">
          <p class="accuracy">
            <strong>{Math.round(accuracy)}%</strong> accuracy
          </p>
          <ul class="grade-counts">
            {GRADES.map((grade) => (
              <li key={grade}>
                <GradeName grade={grade} /> {formatNumber(counts[grade])}
              </li>
            ))}
          </ul>
        </div>
      )}
      {moves && state === 'done' && (
        <p class="aside">
          You made {counted(moves.made, 'move')}. The {caveat ? "coach's" : 'shortest'} solution takes{' '}
          {formatNumber(moves.optimum)}, and {formatNumber(moves.wasted)} were lost on the way.
        </p>
      )}
      {state === 'stopped' && <p class="aside">This covers the first {counted(graded, 'move')} only.</p>}
      {caveat && <p class="aside">{describeCaveat(caveat)}</p>}
      {turningPoints.length > 0 && (
        <section>
          <h3>Turning points</h3>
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

function TurningPoint({ viewer, point }: { viewer: Viewer; point: MoveReview }): VNode {
  const isShown = usePage().shownGame.view.value.cursor === point.move - 1;
  const tryAgain = (): void => {
    viewer.seek(point.move - 1);
    viewer.playFromHere();
  };
  return (
    <li class="card" data-shown={isShown}>
      <button type="button" aria-pressed={isShown} onClick={() => viewer.seek(point.move - 1)}>
        <span>
          <GradeName grade={point.grade} /> Move {formatNumber(point.move)}
        </span>
        <small>
          Played {point.played}; {point.better === point.played ? 'fewer tiles' : point.better} was better
        </small>
      </button>
      <button type="button" class="pill" onClick={tryAgain}>
        Try again from here
      </button>
    </li>
  );
}
