import { ChartLine, Dices, Pause, Play, SkipBack, SkipForward, StepBack, StepForward, Swords } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playFromHere, playSameDeal } from '../../../app/replay/retry.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { say } from '../../../text/words.ts';
import type { Page } from '../../page.ts';
import { focusBoard } from '../../plain/focus.ts';
import { IconButton, LabelledButton } from '../buttons.tsx';
import { mount, usePage } from '../context.tsx';
import { NextMove, ReviewReport } from './ReviewReport.tsx';
import { Scrubber } from './Scrubber.tsx';
import '../../styles/prose.css';
import '../../styles/viewer.css';

export function mountViewerPanel(host: HTMLElement, page: Page): () => void {
  return mount(ViewerPanel, host, page);
}

function ViewerPanel(): VNode | null {
  const page = usePage();
  const { viewer } = page.navigation;
  useLayoutEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !page.navigation.sheet.peek()) page.navigation.showPlay();
    };
    addEventListener('keydown', closeOnEscape);
    // The button that opened the replay is gone, and so will be the one that closes it.
    focusBoard();
    return () => {
      removeEventListener('keydown', closeOnEscape);
      focusBoard();
    };
  }, [page]);
  if (!viewer) return null;
  const review = viewer.review.value;
  return (
    <section class="viewer-panel" aria-label={say('replay.name')}>
      {review && <NextMove review={review} />}
      <Scrubber viewer={viewer} />
      <Transport viewer={viewer} />
      {review && <ReviewReport viewer={viewer} review={review} />}
      <Actions viewer={viewer} />
    </section>
  );
}

function Transport({ viewer }: { viewer: Viewer }): VNode {
  const { cursor, length } = usePage().shownGame.view.value;
  const isPlaying = viewer.isPlaying.value;
  return (
    <div class="transport">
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
        icon={isPlaying ? Pause : Play}
        label={say(isPlaying ? 'replay.pause' : 'replay.play')}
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
        class="icon-button"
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
          label={say('play.review')}
          isOff={length === 0}
          onClick={() => viewer.startReview()}
        />
      )}
      <LabelledButton
        icon={Swords}
        label={say('replay.playFromHere')}
        isOff={!canMove}
        onClick={retry(playFromHere)}
      />
      <LabelledButton icon={Dices} label={say('replay.playSameDeal')} onClick={retry(playSameDeal)} />
    </div>
  );
}
