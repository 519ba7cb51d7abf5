import { computed, effect } from '@preact/signals-core';
import { type GameTraits, traitsOf } from '../../app/gameTraits.ts';
import { digitGroups, formatNumber, formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindText, find, follow, showWhile } from './bind.ts';

const FLOAT_MS = 520;

function traitsShown({ shownGame }: Page): GameTraits {
  return traitsOf(shownGame.view.value.header.game);
}

export function bindScores(scores: HTMLElement, page: Page): void {
  bindScore(find(scores, '.figure-score'), page);
  floatPoints(find(scores, '.floating-points'), page);
  bindTime(find(scores, '.figure-time'), page);
  bindTurn(find(scores, '.figure-turn'), page);
  bindBest(find(scores, '.figure-best'), page);
}

function bindScore(figure: HTMLElement, page: Page): void {
  bindText(find(figure, 'dt'), () => traitsShown(page).scoreLabel);
  const digits = find(figure, '.game-score');
  follow(
    () => page.shownGame.view.value.score,
    (score) => {
      // Its text is the digits alone; the style sheet draws the commas.
      const groups = digitGroups(score).map((textContent) =>
        Object.assign(document.createElement('span'), { textContent }),
      );
      digits.replaceChildren(...groups);
    },
  );
}

function floatPoints(points: HTMLElement, page: Page): void {
  const { shownGame, pace } = page;
  const frames = { opacity: [1, 1, 0], transform: ['none', 'translateY(-1.1em)'] };
  let flight: Animation | undefined;
  shownGame.subscribe(({ kind }, view, before) => {
    const hasScored = (kind === 'turn' || kind === 'redo') && view.score > before.score;
    if (!hasScored || traitsShown(page).isRace || pace.peek() === 0) return;
    points.dataset.points = `+${formatNumber(view.score - before.score)}`;
    flight?.cancel();
    flight = points.animate(frames, { duration: FLOAT_MS * pace.peek(), easing: 'ease-out' });
  });
}

function bindTime(figure: HTMLElement, page: Page): void {
  const { clock } = page.play;
  const time = find(figure, '[role="timer"]');
  const isTimed = computed(() => !page.viewer.value && traitsShown(page).isRace);
  showWhile(figure, () => isTimed.value);
  effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      time.textContent = formatTime(clock.ms);
      if (clock.isRunning) timer = setTimeout(tick, 1000 - (clock.ms % 1000));
    };
    if (isTimed.value) tick();
    return () => clearTimeout(timer);
  });
}

function bindTurn(figure: HTMLElement, { shownGame, viewer }: Page): void {
  showWhile(figure, () => !!viewer.value);
  bindText(find(figure, 'span'), () => (viewer.value ? formatNumber(shownGame.view.value.cursor) : ''));
  bindText(find(figure, 'small'), () =>
    viewer.value ? ` of ${formatNumber(shownGame.view.value.length)}` : '',
  );
}

function bindBest(figure: HTMLElement, page: Page): void {
  const { best, isAssisted } = page.standings;
  showWhile(figure, () => !page.viewer.value);
  bindText(find(figure, 'dt'), () => {
    if (isAssisted.value) return 'Assisted best';
    return traitsShown(page).isRace ? 'Best time' : 'Best';
  });
  bindText(find(figure, 'dd'), () => {
    const mark = best.value;
    if (!mark) return traitsShown(page).isRace ? '–' : '0';
    return mark.ms === undefined ? formatNumber(mark.score) : formatTime(mark.ms);
  });
}
