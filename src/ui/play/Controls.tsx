import { useComputed } from '@preact/signals';
import {
  Bot,
  ChartLine,
  Lightbulb,
  LoaderCircle,
  Play,
  Redo2,
  RotateCcw,
  Square,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { obey } from '../../app/commands.ts';
import type { Direction } from '../../board/direction.ts';
import { LabelledButton } from '../buttons.tsx';
import { type Page, usePage } from '../context.ts';
import { ARROWS } from './arrows.ts';
import { focusBoard } from './focus.ts';

export function Controls(): VNode {
  const page = usePage();
  const { stage, play, coaching } = page;
  const canUndo = useComputed(() => stage.view.value.cursor > 0).value;
  const canRedo = useComputed(() => stage.view.value.cursor < stage.view.value.length).value;
  const canMove = useComputed(() => stage.view.value.status !== 'idle' && stage.view.value.canMove).value;
  const activity = coaching.activity.value;
  return (
    <div class="controls">
      <ArrowButtons />
      <div class="buttons">
        <LabelledButton icon={Undo2} label="Undo" isOff={!canUndo} onClick={() => play.undo()} />
        <LabelledButton icon={Redo2} label="Redo" isOff={!canRedo} onClick={() => play.redo()} />
        {canUndo && !canMove ? (
          <LabelledButton icon={ChartLine} label="Review" onClick={() => reviewGameInProgress(page)} />
        ) : (
          <LabelledButton
            class={activity === 'thinking' ? 'button busy' : 'button'}
            icon={activity === 'thinking' ? LoaderCircle : Lightbulb}
            label={activity === 'thinking' ? 'Cancel' : 'Hint'}
            isOff={!canMove}
            onClick={() => coaching.toggleHint()}
          />
        )}
        <LabelledButton
          class="button keeps-autoplay"
          icon={activity === 'autoplaying' ? Square : Bot}
          label={activity === 'autoplaying' ? 'Stop' : 'Autoplay'}
          isOff={!canMove}
          onClick={() => coaching.toggleAutoplay()}
        />
        <StartButton />
      </div>
    </div>
  );
}

async function reviewGameInProgress(page: Page): Promise<void> {
  const notes = page.play.notes.peek();
  try {
    const { watch } = await import('../../app/viewer.ts');
    if (notes) watch(page, { session: page.play.game.peek().session, notes }).startReview();
  } catch (error) {
    page.notices.refuse('review this game', error);
  }
}

function StartButton(): VNode {
  const { stage, play } = usePage();
  const phase = useComputed(() => {
    const { status, length, canMove } = stage.view.value;
    if (status === 'idle') return 'idle';
    if (!canMove) return 'over';
    return length > 0 ? 'moved' : 'dealt';
  }).value;
  const restarts = phase === 'moved' || phase === 'over';
  const press = (): void => {
    if (restarts) play.restart();
    else {
      focusBoard();
      play.start();
    }
  };
  return (
    <button
      type="button"
      class={restarts ? 'button restart' : 'button start'}
      data-invites={phase === 'idle' || phase === 'over'}
      disabled={phase === 'dealt'}
      onClick={press}
    >
      {restarts ? <RotateCcw /> : <Play />}
      <span>{restarts ? 'Restart' : 'Start'}</span>
    </button>
  );
}

/** Always there for screen readers, which take swipes and arrow keys for themselves. */
function ArrowButtons(): VNode {
  const page = usePage();
  const isShown = useComputed(() => page.settings.get('arrows')).value;
  return (
    <div class={isShown ? 'arrows' : 'unseen'}>
      {Object.entries(ARROWS).map(([direction, Arrow]) => (
        <button
          type="button"
          key={direction}
          class="button"
          aria-label={`Move ${direction}`}
          tabIndex={isShown ? undefined : -1}
          onClick={() => obey(page, direction as Direction)}
        >
          <Arrow />
        </button>
      ))}
    </div>
  );
}
