import { ChartLine, Dices, Pause, Play, SkipBack, SkipForward, StepBack, StepForward, Swords } from 'lucide';
import type { VNode } from 'preact';
import { hasSameDeal, playFromHere, playSameDeal } from '../../../app/replay/retry.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { say } from '../../../text/words.ts';
import { IconButton, LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { ReviewReport } from './ReviewReport.tsx';
import { Scrubber } from './Scrubber.tsx';
import { Verdict } from './Verdict.tsx';

export function ViewerPanel({ viewer }: { viewer: Viewer }): VNode {
  const review = viewer.review.value;
  return (
    <section class="panel viewer-panel" aria-label={say('replay.name')}>
      <Scrubber viewer={viewer} />
      <Transport viewer={viewer} />
      {review && <Verdict viewer={viewer} review={review} />}
      {review && <ReviewReport viewer={viewer} review={review} />}
      <Actions viewer={viewer} />
    </section>
  );
}

function Transport({ viewer }: { viewer: Viewer }): VNode {
  const cursor = viewer.cursor.value;
  const { length } = viewer.source.session;
  const isRunning = viewer.isRunning.value;
  return (
    <div class="transport" dir="ltr">
      <IconButton
        icon={SkipBack}
        label={say('replay.toStart')}
        isOff={cursor === 0}
        onClick={() => viewer.seek(0)}
      />
      <IconButton
        icon={StepBack}
        label={say('replay.stepBack')}
        isOff={cursor === 0}
        onClick={() => viewer.step(-1)}
      />
      <IconButton
        class="primary"
        icon={isRunning ? Pause : Play}
        label={say(isRunning ? 'replay.pause' : 'replay.play')}
        onClick={() => viewer.toggle()}
      />
      <IconButton
        icon={StepForward}
        label={say('replay.stepForward')}
        isOff={cursor === length}
        onClick={() => viewer.step(1)}
      />
      <IconButton
        class="to-end"
        icon={SkipForward}
        label={say('replay.toEnd')}
        isOff={cursor === length}
        onClick={() => viewer.seek(length)}
      />
      <button
        type="button"
        class="icon-button cycles"
        aria-label={say('replay.speed', { speed: viewer.speed.value })}
        onClick={() => viewer.cycleSpeed()}
      >
        {viewer.speed.value}×
      </button>
    </div>
  );
}

function Actions({ viewer }: { viewer: Viewer }): VNode {
  const page = usePage();
  const { shownGame, navigation } = page;
  const { canMove, length } = shownGame.view.value;
  const retry = (begin: typeof playFromHere) => async (): Promise<void> => {
    await begin(page, viewer);
    navigation.showPlay();
  };
  return (
    <div class="viewer-actions">
      {!viewer.review.value && (
        <LabelledButton
          icon={ChartLine}
          label={say('review.name')}
          isOff={length === 0}
          onClick={() => viewer.startReview()}
        />
      )}
      <LabelledButton
        icon={Swords}
        label={say('replay.playFromHere')}
        isOff={!canMove || !!viewer.sideline.value}
        onClick={retry(playFromHere)}
      />
      {hasSameDeal(viewer.source.session) && (
        <LabelledButton icon={Dices} label={say('replay.playSameDeal')} onClick={retry(playSameDeal)} />
      )}
    </div>
  );
}
