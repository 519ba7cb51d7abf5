import { computed } from '@preact/signals-core';
import {
  Bot,
  ChartLine,
  type IconNode,
  Lightbulb,
  LoaderCircle,
  Play,
  Redo2,
  RotateCcw,
  Square,
  Undo2,
} from 'lucide';
import { obey } from '../../app/commands.ts';
import type { Direction } from '../../board/direction.ts';
import type { Page } from '../page.ts';
import { ARROWS } from './arrows.ts';
import { bindAttribute, bindClass, find, follow, onPress } from './bind.ts';
import { focusBoard } from './focus.ts';
import { setIcon } from './setIcon.ts';

const ICONS = {
  Undo: Undo2,
  Redo: Redo2,
  Hint: Lightbulb,
  Cancel: LoaderCircle,
  Review: ChartLine,
  Autoplay: Bot,
  Stop: Square,
  Start: Play,
  Restart: RotateCcw,
} satisfies Record<string, IconNode>;

interface Control {
  label(): keyof typeof ICONS;
  /** Shown as unavailable but still focusable, so that focus is never dropped. */
  isOff?(): boolean;
  press(): unknown;
}

function bindControl(button: HTMLElement, { label, isOff, press }: Control): void {
  follow(label, (name) => {
    setIcon(button, ICONS[name]);
    find(button, 'span').textContent = name;
  });
  if (isOff) bindAttribute(button, 'aria-disabled', isOff);
  onPress(button, press);
}

export function bindControls(controls: HTMLElement, page: Page): void {
  const {
    shownGame: { view },
    play,
    coaching,
  } = page;
  const canUndo = (): boolean => view.value.cursor > 0;
  const canMove = (): boolean => view.value.status !== 'idle' && view.value.canMove;
  const isOver = (): boolean => canUndo() && !canMove();
  const isThinking = (): boolean => coaching.activity.value === 'thinking';

  bindControl(find(controls, '.undo'), {
    label: () => 'Undo',
    isOff: () => !canUndo(),
    press: () => play.undo(),
  });
  bindControl(find(controls, '.redo'), {
    label: () => 'Redo',
    isOff: () => view.value.cursor === view.value.length,
    press: () => play.redo(),
  });
  const ask = find(controls, '.ask-coach');
  bindControl(ask, {
    label: () => {
      if (isOver()) return 'Review';
      return isThinking() ? 'Cancel' : 'Hint';
    },
    isOff: () => !isOver() && !canMove(),
    press: () => (isOver() ? reviewGameInProgress(page) : coaching.toggleHint()),
  });
  bindClass(ask, 'busy', isThinking);
  bindControl(find(controls, '.keeps-autoplay'), {
    label: () => (coaching.activity.value === 'autoplaying' ? 'Stop' : 'Autoplay'),
    isOff: () => !canMove(),
    press: () => coaching.toggleAutoplay(),
  });
  bindStart(find(controls, '.start'), page);
  bindArrows(find(controls, '.arrows'), page);
}

async function reviewGameInProgress(page: Page): Promise<void> {
  const notes = page.play.notes.peek();
  try {
    const { watch } = await import('../../app/replay/viewer.ts');
    if (notes) watch(page, { session: page.play.game.peek().session, notes }).startReview();
  } catch (error) {
    page.notices.refuse('review this game', error);
  }
}

function bindStart(button: HTMLButtonElement, { shownGame, play }: Page): void {
  const phase = computed(() => {
    const { status, length, canMove } = shownGame.view.value;
    if (status === 'idle') return 'idle';
    if (!canMove) return 'over';
    return length > 0 ? 'moved' : 'dealt';
  });
  const restarts = (): boolean => phase.value === 'moved' || phase.value === 'over';
  bindControl(button, {
    label: () => (restarts() ? 'Restart' : 'Start'),
    press: () => {
      if (restarts()) return play.restart();
      focusBoard();
      play.start();
    },
  });
  phase.subscribe((now) => {
    button.className = restarts() ? 'button restart' : 'button start';
    button.disabled = now === 'dealt';
    button.setAttribute('data-invites', String(now === 'idle' || now === 'over'));
  });
}

/** Always there for screen readers, which take swipes and arrow keys for themselves. */
function bindArrows(arrows: HTMLElement, page: Page): void {
  const isShown = (): boolean => page.settings.get('arrows');
  follow(isShown, (shows) => {
    arrows.className = shows ? 'arrows' : 'unseen';
  });
  for (const [direction, icon] of Object.entries(ARROWS)) {
    const button = find(arrows, `[aria-label="Move ${direction}"]`);
    follow(isShown, (shows) => {
      button.tabIndex = shows ? 0 : -1;
      if (shows) setIcon(button, icon);
    });
    onPress(button, () => obey(page, direction as Direction));
  }
}
