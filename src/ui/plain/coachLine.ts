import { Bot, Square } from 'lucide';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { explainCaveat, explainHint } from '../../app/coach/explanation.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { bindText, copyOfTemplate, find, follow, onPress, showWhile } from './bind.ts';
import { bindChoices } from './choices.ts';
import { focusBoard } from './focus.ts';
import { bindMoveMarks } from './moveMarks.ts';
import { setIcon } from './setIcon.ts';
import '../styles/coach.css';

function wordsOf({ coaching: { hint, state, caveat } }: Page): string {
  if (hint.value) return explainHint(hint.value);
  if (state.value === 'resting') return '';
  if (isCoachDownloading.value) return say('coach.downloading');
  return state.value === 'thinking' ? say('coach.thinking') : explainCaveat(caveat.value);
}

/** The coach's words and autoplay's controls above the board, and its marks on it. */
export function bindCoach(screen: HTMLElement, page: Page): undefined {
  const { coaching, settings } = page;
  const isAutoplaying = (): boolean => coaching.state.value === 'autoplaying';
  const line = find(screen, '.coach-line');
  bindText(find(line, '.message-coach'), () => wordsOf(page));
  bindMoveMarks(find(screen, '.board'), page);

  const controls = line.appendChild(copyOfTemplate('autoplay'));
  const [speeds, toggle] = [find(controls, '.segmented'), find(controls, '.button')];
  const choices = [
    ['slow', 'play.slow'],
    ['normal', 'play.normal'],
    ['fast', 'play.fast'],
  ] as const;
  bindChoices(
    speeds,
    'play.autoplaySpeed',
    choices,
    () => settings.get('autoplay'),
    (speed) => settings.set('autoplay', speed),
  );
  bindText(find(toggle, 'span'), () => say(isAutoplaying() ? 'coach.stop' : 'coach.autoplay'));
  onPress(toggle, () => coaching.toggleAutoplay());
  showWhile(speeds, isAutoplaying);
  showWhile(controls, () => isAutoplaying() || coaching.hint.value !== null);
  follow(isAutoplaying, (plays) => {
    setIcon(toggle, plays ? Square : Bot);
    line.classList.toggle('autoplaying', plays);
    // Any key that is pressed elsewhere stops autoplay, so the keyboard has to begin among its controls.
    if (plays) queueMicrotask(() => toggle.focus());
    else if (document.activeElement === document.body || controls.contains(document.activeElement))
      focusBoard();
  });
}
