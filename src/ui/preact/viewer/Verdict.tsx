import { ChevronsRight, Play, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { headlineOf, wordsOfVerdict } from '../../../app/coach/verdictWords.ts';
import type { Review } from '../../../app/replay/review.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { type Grade, isMarkedDown, type MoveReview } from '../../../coach/review.ts';
import type { Move } from '../../../engine/events.ts';
import { directionName, sentences } from '../../../text/firstWords.ts';
import { say } from '../../../text/words.ts';
import { LabelledButton } from '../buttons.tsx';

export function GradeName({ grade }: { grade: Grade }): VNode {
  return <strong class={`grade-${grade}`}>{say('review.grade', { grade })}</strong>;
}

/** What was played, and what was better. */
export function comparisonOf(verdict: MoveReview): string {
  if (isMarkedDown(verdict)) return headlineOf(verdict);
  const { played, better, caveat } = verdict;
  const advice = (): string => {
    if (!better) return say(caveat ? 'review.noFaultFound' : 'review.noneBetter');
    if (better === played) return say('review.fewerTiles');
    return say('review.slightlyBetter', {
      direction: directionName(better),
    });
  };
  return sentences(say('review.played', { direction: directionName(played) }), advice());
}

/** The verdict on the move that was played from the position shown, and the way to the next that matters. */
export function Verdict({ viewer, review }: { viewer: Viewer; review: Review }): VNode {
  const { verdict } = viewer;
  const isFault = verdict && isMarkedDown(verdict);
  return (
    <>
      <div class="next-move" aria-live={viewer.isRunning.value ? 'off' : 'polite'}>
        <div class="verdict-bar">
          <p>
            {verdict && <GradeName grade={verdict.grade} />}
            <span>{verdict ? comparisonOf(verdict) : say('review.how')}</span>
          </p>
          {review.summary.value.turningPoints.length > 0 && (
            <LabelledButton
              class="pill"
              icon={ChevronsRight}
              label={say('review.nextTurningPoint')}
              onClick={() => viewer.seekTurningPoint()}
            />
          )}
        </div>
        {isFault && <p class="why">{wordsOfVerdict(verdict).detail}</p>}
      </div>
      {isFault && verdict.better && (
        <div class="pills sidelines">
          <Sideline viewer={viewer} move={{ direction: verdict.played, count: verdict.count }} />
          {verdict.better !== verdict.played && (
            <Sideline viewer={viewer} move={{ direction: verdict.better, count: 1 }} />
          )}
        </div>
      )}
    </>
  );
}

function Sideline({ viewer, move }: { viewer: Viewer; move: Move }): VNode {
  return viewer.sideline.value?.after.direction === move.direction ? (
    <LabelledButton
      class="pill primary"
      icon={Undo2}
      label={say('review.backToGame')}
      onClick={() => viewer.pause()}
    />
  ) : (
    <LabelledButton
      class="pill"
      icon={Play}
      label={say('review.lineAfter', { direction: directionName(move.direction) })}
      onClick={() => viewer.playSideline(move)}
    />
  );
}
