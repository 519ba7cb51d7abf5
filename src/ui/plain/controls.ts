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
import { fetchPart } from '../../app/fetchPart.ts';
import type { Direction } from '../../board/direction.ts';
import { directionName, say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';
import type { Page } from '../page.ts';
import { ARROWS } from './arrows.ts';
import { bindAttribute, bindClass, bindText, find, follow, onPress } from './bind.ts';
import { focusBoard } from './focus.ts';
import { setIcon } from './setIcon.ts';

const ICONS = {
  'play.undo': Undo2,
  'play.redo': Redo2,
  'play.hint': Lightbulb,
  'play.cancel': LoaderCircle,
  'play.review': ChartLine,
  'play.autoplay': Bot,
  'play.stop': Square,
  'play.start': Play,
  'play.restart': RotateCcw,
} satisfies Partial<Record<FirstMessageId, IconNode>>;

interface Control {
  label(): keyof typeof ICONS;
  /** Shown as unavailable but still focusable, so that focus is never dropped. */
  isOff?(): boolean;
  press(): unknown;
}

function bindControl(button: HTMLElement, { label, isOff, press }: Control): void {
  follow(label, (id) => setIcon(button, ICONS[id]));
  bindText(find(button, 'span'), () => say(label()));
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
    label: () => 'play.undo',
    isOff: () => !canUndo(),
    press: () => play.undo(),
  });
  bindControl(find(controls, '.redo'), {
    label: () => 'play.redo',
    isOff: () => view.value.cursor === view.value.length,
    press: () => play.redo(),
  });
  const ask = find(controls, '.ask-coach');
  bindControl(ask, {
    label: () => {
      if (isOver()) return 'play.review';
      return isThinking() ? 'play.cancel' : 'play.hint';
    },
    isOff: () => !isOver() && !canMove(),
    press: () => (isOver() ? reviewGameInProgress(page) : coaching.toggleHint()),
  });
  bindClass(ask, 'busy', isThinking);
  bindControl(find(controls, '.keeps-autoplay'), {
    label: () => (coaching.activity.value === 'autoplaying' ? 'play.stop' : 'play.autoplay'),
    isOff: () => !canMove(),
    press: () => coaching.toggleAutoplay(),
  });
  bindStart(find(controls, '.start'), page);
  bindArrows(find(controls, '.arrows'), page);
}

async function reviewGameInProgress(page: Page): Promise<void> {
  const notes = page.play.notes.peek();
  try {
    const { Viewer } = await fetchPart(import('../../app/replay/viewer.ts'));
    if (!notes) return;
    page.navigation.watch(new Viewer({ session: page.play.game.peek().session, notes }, page.notices));
    page.navigation.viewer?.startReview();
  } catch (error) {
    await page.notices.refuse('failed.review', error);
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
    label: () => (restarts() ? 'play.restart' : 'play.start'),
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
  for (const [direction, icon] of Object.entries(ARROWS) as [Direction, IconNode][]) {
    const button = arrows.appendChild(document.createElement('button'));
    button.className = 'button';
    bindAttribute(button, 'aria-label', () => say('play.move', { direction: directionName(direction) }));
    follow(isShown, (shows) => {
      button.tabIndex = shows ? 0 : -1;
      if (shows) setIcon(button, icon);
    });
    onPress(button, () => obey(page, direction));
  }
}
