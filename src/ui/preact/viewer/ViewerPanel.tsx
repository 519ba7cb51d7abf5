import { ChartLine, Dices, Pause, Play, SkipBack, SkipForward, StepBack, StepForward, Swords } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { showPlay } from '../../../app/app.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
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
  const viewer = page.viewer.value;
  useLayoutEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !page.sheet.peek()) showPlay(page);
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
    <section class="viewer-panel" aria-label="Replay">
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
      <IconButton icon={SkipBack} label="To the start" isOff={cursor === 0} onClick={() => viewer.seek(0)} />
      <IconButton icon={StepBack} label="Step back" isOff={cursor === 0} onClick={() => viewer.step(-1)} />
      <IconButton
        class="primary"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play'}
        onClick={() => viewer.toggle()}
      />
      <IconButton
        icon={StepForward}
        label="Step forward"
        isOff={cursor === length}
        onClick={() => viewer.step(1)}
      />
      <IconButton
        class="to-end"
        icon={SkipForward}
        label="To the end"
        isOff={cursor === length}
        onClick={() => viewer.seek(length)}
      />
      <button
        type="button"
        class="icon-button"
        aria-label={`Speed: ${viewer.speed.value}×`}
        onClick={() => viewer.cycleSpeed()}
      >
        {viewer.speed.value}×
      </button>
    </div>
  );
}

function Actions({ viewer }: { viewer: Viewer }): VNode {
  const { canMove, length } = usePage().shownGame.view.value;
  return (
    <div class="viewer-actions">
      {!viewer.review.value && (
        <LabelledButton
          icon={ChartLine}
          label="Review"
          isOff={length === 0}
          onClick={() => viewer.startReview()}
        />
      )}
      <LabelledButton
        icon={Swords}
        label="Play from here"
        isOff={!canMove}
        onClick={() => viewer.playFromHere()}
      />
      <LabelledButton icon={Dices} label="Play this same deal" onClick={() => viewer.playSameDeal()} />
    </div>
  );
}
