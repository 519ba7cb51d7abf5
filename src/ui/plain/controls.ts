import { computed } from '@preact/signals-core';
import { type IconNode, Lightbulb, LightbulbOff, LoaderCircle, Play, Redo2, RotateCcw, Undo2 } from 'lucide';
import { obey } from '../../app/commands.ts';
import type { Direction } from '../../board/direction.ts';
import { momentOf } from '../../input/places.ts';
import { directionName, say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';
import type { Page } from '../page.ts';
import { bindAttribute, bindClass, bindText, find, focusBoard, follow, onPress } from './bind.ts';
import { ARROWS, setIcon } from './icons.ts';

const ICONS = {
  'play.undo': Undo2,
  'play.redo': Redo2,
  'play.hint': Lightbulb,
  'play.hintsOff': LightbulbOff,
  'play.cancel': LoaderCircle,
  'play.start': Play,
  'play.restart': RotateCcw,
} satisfies Partial<Record<FirstMessageId, IconNode>>;

interface Control {
  label(): keyof typeof ICONS;
  /** Tab passes it by, but it keeps the focus if it has it. */
  isOff?(): boolean;
  press(): unknown;
}

function bindControl(button: HTMLElement, { label, isOff, press }: Control): void {
  follow(label, (id) => setIcon(button, ICONS[id]));
  const name = button.querySelector('span');
  if (name) bindText(name, () => say(label()));
  // Some lose their words at the ending.
  bindAttribute(button, 'aria-label', () => say(label()));
  if (isOff) {
    bindAttribute(button, 'aria-disabled', isOff);
    bindAttribute(button, 'tabindex', () => (isOff() ? '-1' : '0'));
  }
  onPress(button, press);
}

export function bindControls(controls: HTMLElement, page: Page): void {
  const {
    shownGame: { view },
    coaching,
  } = page;
  const canUndo = (): boolean => view.value.cursor > 0;
  const canMove = (): boolean => view.value.status !== 'idle' && view.value.canMove;
  const isThinking = (): boolean => coaching.state.value === 'thinking' && !coaching.staysOn.value;

  bindControl(find(controls, '.undo'), {
    label: () => 'play.undo',
    isOff: () => !canUndo(),
    press: () => obey(page, 'undo'),
  });
  bindControl(find(controls, '.redo'), {
    label: () => 'play.redo',
    isOff: () => view.value.cursor === view.value.length,
    press: () => obey(page, 'redo'),
  });
  const ask = find(controls, '.ask-coach');
  bindControl(ask, {
    label: () => (coaching.staysOn.value ? 'play.hintsOff' : isThinking() ? 'play.cancel' : 'play.hint'),
    isOff: () => !canMove(),
    press: () => obey(page, 'hint'),
  });
  bindClass(ask, 'busy', isThinking);
  bindStart(find(controls, '.start'), page);
  bindWithCoach(find(controls, '.with-coach'), page);
}

/** The other way to start, in the place of the controls that an idle board has no use for. */
function bindWithCoach(button: HTMLElement, { shownGame, coached, settings, play }: Page): void {
  const isOffered = (): boolean => shownGame.view.value.status === 'idle' && coached.isPossible.value;
  bindClass(button.parentElement as HTMLElement, 'offers-coach', isOffered);
  bindText(button, () => say(coached.isOn.value ? 'play.alone' : 'play.withCoach'));
  onPress(button, () => {
    settings.set('coached', !coached.isOn.value);
    focusBoard();
    play.start();
  });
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
export function bindArrows(arrows: HTMLElement, page: Page): void {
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
    onPress(button, (press) => obey(page, direction, momentOf(press)));
  }
}
