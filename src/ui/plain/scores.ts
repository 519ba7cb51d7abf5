import { computed, effect } from '@preact/signals-core';
import { type GameTraits, traitsOf } from '../../app/gameTraits.ts';
import { say } from '../../text/firstWords.ts';
import { digitGroups, formatHundredths, formatNumber, formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindAttribute, bindText, find, follow, showWhile } from './bind.ts';

function traitsShown({ shownGame }: Page): GameTraits {
  return traitsOf(shownGame.view.value.header);
}

export function bindScores(scores: HTMLElement, page: Page): void {
  bindScore(scores, page);
  bindTime(find(scores, '.time'), page);
  bindBest(find(scores, '.best'), page);
  const badge = find(scores, '.badge');
  bindText(badge, () => say('play.assisted'));
  bindAttribute(badge, 'title', () => say('play.aboutAssisted'));
  showWhile(badge, () => page.standings.isAssisted.value);
}

function bindScore(figure: HTMLElement, page: Page): void {
  bindText(find(figure, '.score-name'), () => say(traitsShown(page).words.score));
  const digits = find(figure, '.game-score');
  follow(
    () => digitGroups(page.shownGame.view.value.score).join(),
    (grouped) => {
      // Its text is the digits alone; the style sheet draws the commas.
      const groups = grouped
        .split(',')
        .map((textContent) => Object.assign(document.createElement('span'), { textContent }));
      digits.replaceChildren(...groups);
    },
  );
}

function bindTime(time: HTMLElement, page: Page): void {
  const { clock } = page.play;
  const isTimed = computed(() => traitsShown(page).isTimed);
  const isSolved = computed(() => page.shownGame.view.value.status === 'win');
  showWhile(time, () => isTimed.value);
  bindAttribute(time, 'aria-label', () => say('play.time'));
  effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      time.textContent = (isSolved.value ? formatHundredths : formatTime)(clock.msAt());
      if (clock.isRunning) timer = setTimeout(tick, 1000 - (clock.msAt() % 1000));
    };
    if (isTimed.value) tick();
    return () => clearTimeout(timer);
  });
}

function bindBest(best: HTMLElement, { results, standings, play }: Page): void {
  bindText(best, () => {
    // The best is not known before the history has been read. A daily game has its par there.
    const { score, ms } = (results.isLoaded && !play.daily.value && standings.best.value) || {};
    return score
      ? say('play.best', { best: ms === undefined ? formatNumber(score) : formatHundredths(ms) })
      : '';
  });
}
