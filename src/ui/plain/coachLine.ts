import { computed } from '@preact/signals-core';
import { Square } from 'lucide';
import { isCoachDownloading, isCoachSlow } from '../../app/coach/client.ts';
import { caveatText, type Words, wordsOfHint } from '../../app/coach/hintWords.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import {
  bindChoices,
  bindText,
  copyOfTemplate,
  find,
  focusBoard,
  follow,
  onPress,
  showWhile,
} from './bind.ts';
import { bindCoachedWords } from './coachedWords.ts';
import { setIcon } from './icons.ts';
import { bindMoveMarks } from './moveMarks.ts';
import '../styles/coach.css';

function wordsOf({ coaching: { hint, state, caveat, staysOn } }: Page): Words {
  if (hint.value) return wordsOfHint(hint.value);
  const aside = (): string => {
    if (state.value === 'resting') return '';
    if (isCoachDownloading.value) return say('coach.downloading');
    // Between two quick answers it would only flicker.
    if (isCoachSlow.value || (state.value === 'thinking' && !staysOn.value)) return say('coach.thinking');
    return caveatText(caveat.value);
  };
  return { headline: '', detail: aside() };
}

/** The coach's words and autoplay's controls above the board, and its marks on it. */
export function bindCoach(screen: HTMLElement, page: Page): undefined {
  const { coaching, settings } = page;
  const isAutoplaying = (): boolean => coaching.state.value === 'autoplaying';
  const line = find(screen, '.coach-line');
  const coachedWords = bindCoachedWords(line, page);
  const words = computed(
    () => (coaching.state.value === 'resting' && !coaching.hint.value && coachedWords()) || wordsOf(page),
  );
  bindText(find(line, '.hint small'), () => words.value.label ?? '');
  bindText(find(line, '.hint strong'), () => words.value.headline);
  bindText(find(line, '.hint span'), () => words.value.detail);
  const keep = line.appendChild(document.createElement('button'));
  keep.className = 'pill beside-words keep-hints';
  bindText(keep, () => say('coach.keepOn'));
  onPress(keep, () => {
    coaching.staysOn.value = true;
    focusBoard();
  });
  showWhile(keep, () => coaching.hint.value !== null && !coaching.staysOn.value);
  bindMoveMarks(find(screen, '.board'), page);

  const controls = line.appendChild(copyOfTemplate('autoplay'));
  const [speeds, toggle] = [find(controls, '.segmented'), find(controls, '.pill')];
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
  bindText(find(toggle, 'span'), () => say('coach.stop'));
  setIcon(toggle, Square);
  onPress(toggle, () => coaching.stop());
  showWhile(controls, isAutoplaying);
  follow(isAutoplaying, (plays) => {
    if (plays === line.classList.contains('autoplaying')) return;
    line.classList.toggle('autoplaying', plays);
    // Any key that is pressed elsewhere stops autoplay, so the keyboard has to begin among its controls.
    if (plays) queueMicrotask(() => toggle.focus());
    else if (document.activeElement === document.body || controls.contains(document.activeElement))
      focusBoard();
  });
}
