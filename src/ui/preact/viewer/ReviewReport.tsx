import type { VNode } from 'preact';
import { traitsOf } from '../../../app/gameTraits.ts';
import { playFromHere } from '../../../app/replay/retry.ts';
import type { Review } from '../../../app/replay/review.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { GRADES, type Grade, type MoveReview } from '../../../coach/review.ts';
import { directionName, sentences } from '../../../text/firstWords.ts';
import { formatNumber, formatShare } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { usePage } from '../context.tsx';

interface Props {
  readonly viewer: Viewer;
  readonly review: Review;
}

function adviceOf({ played, better }: MoveReview): string {
  if (!better) return say('review.noneBetter');
  return say(better === played ? 'review.fewerTiles' : 'review.better', { direction: directionName(better) });
}

function GradeName({ grade }: { grade: Grade }): VNode {
  return <strong class={`grade grade-${grade}`}>{say('review.grade', { grade })}</strong>;
}

/** The verdict on the move that was played from the position shown. */
export function NextMove({ review }: { review: Review }): VNode {
  const {
    shownGame,
    navigation: { viewer },
  } = usePage();
  const { header, cursor } = shownGame.view.value;
  const next = review.moves.value[cursor];
  const { words } = traitsOf(header);
  return (
    <p class="next-move" aria-live={viewer?.isPlaying.value ? 'off' : 'polite'}>
      {next ? (
        <>
          <GradeName grade={next.grade} />{' '}
          {sentences(
            say('review.played', { direction: directionName(next.played) }),
            next.better && say(words.loss, { count: next.loss, share: next.loss }),
            adviceOf(next),
          )}
        </>
      ) : (
        say(words.chart)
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
          <progress aria-label={say('review.progress')} max={length} value={graded} />
          <button
            type="button"
            class="pill"
            onClick={() => (state === 'working' ? review.cancel() : viewer.startReview())}
          >
            {say(state === 'working' ? 'play.cancel' : 'review.again')}
          </button>
        </div>
      )}
      {graded > 0 && (
        <div class="card verdict">
          <p class="accuracy">
            <strong>{formatShare(accuracy / 100)}</strong> {say('review.accuracy')}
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
        <p class="aside">{say(caveat ? 'review.wasted' : 'review.shortest', moves)}</p>
      )}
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

function TurningPoint({ viewer, point }: { viewer: Viewer; point: MoveReview }): VNode {
  const page = usePage();
  const { shownGame, navigation } = page;
  const isShown = shownGame.view.value.cursor === point.move - 1;
  const tryAgain = (): void => {
    viewer.seek(point.move - 1);
    void playFromHere(page, viewer);
    navigation.showPlay();
  };
  return (
    <li class="card" data-shown={isShown}>
      <button type="button" aria-pressed={isShown} onClick={() => viewer.seek(point.move - 1)}>
        <span>
          <GradeName grade={point.grade} /> {say('review.move', { number: point.move })}
        </span>
        <small>
          {sentences(say('review.played', { direction: directionName(point.played) }), adviceOf(point))}
        </small>
      </button>
      <button type="button" class="pill" onClick={tryAgain}>
        {say('review.tryAgain')}
      </button>
    </li>
  );
}
