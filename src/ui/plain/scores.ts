import { computed, effect } from '@preact/signals-core';
import { type GameTraits, traitsOf } from '../../app/gameTraits.ts';
import { say } from '../../text/firstWords.ts';
import { digitGroups, formatNumber, formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindText, find, follow, showWhile } from './bind.ts';

const FLOAT_MS = 520;

function traitsShown({ shownGame }: Page): GameTraits {
  return traitsOf(shownGame.view.value.header);
}

export function bindScores(scores: HTMLElement, page: Page): void {
  bindScore(find(scores, '.figure-score'), page);
  floatPoints(find(scores, '.floating-points'), page);
  bindTime(find(scores, '.figure-time'), page);
  bindTurn(find(scores, '.figure-turn'), page);
  bindBest(find(scores, '.figure-best'), page);
}

function bindScore(figure: HTMLElement, page: Page): void {
  bindText(find(figure, 'dt'), () => say(traitsShown(page).words.score));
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

function floatPoints(points: HTMLElement, page: Page): void {
  const { shownGame, pace } = page;
  const frames = { opacity: [1, 1, 0], transform: ['none', 'translateY(-1.1em)'] };
  let flight: Animation | undefined;
  shownGame.subscribe((cue, view, before) => {
    const isForward = cue.kind === 'turn' || cue.kind === 'redo';
    if (!isForward || !cue.turn.events.some(({ type }) => type === 'merge') || pace.peek() === 0) return;
    points.dataset.points = `+${view.score - before.score}`;
    flight?.cancel();
    flight = points.animate(frames, { duration: FLOAT_MS * pace.peek(), easing: 'ease-out' });
  });
}

function bindTime(figure: HTMLElement, page: Page): void {
  const { clock } = page.play;
  const time = find(figure, '[role="timer"]');
  const isTimed = computed(() => page.navigation.isHome && traitsShown(page).isTimed);
  showWhile(figure, () => isTimed.value);
  bindText(find(figure, 'dt'), () => say('play.time'));
  effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      time.textContent = formatTime(clock.msAt());
      if (clock.isRunning) timer = setTimeout(tick, 1000 - (clock.msAt() % 1000));
    };
    if (isTimed.value) tick();
    return () => clearTimeout(timer);
  });
}

function bindTurn(figure: HTMLElement, { navigation }: Page): void {
  const place = computed(() => navigation.activity.place);
  showWhile(figure, () => !!place.value);
  bindText(find(figure, 'dt'), () => say('play.turn'));
  bindText(find(figure, 'span'), () => (place.value ? formatNumber(place.value.turn) : ''));
  bindText(find(figure, 'small'), () =>
    place.value ? say('play.ofTurns', { count: place.value.length }) : '',
  );
}

function bindBest(figure: HTMLElement, page: Page): void {
  const { best, isAssisted } = page.standings;
  showWhile(figure, () => page.navigation.isHome);
  bindText(find(figure, 'dt'), () =>
    say(isAssisted.value ? 'game.assistedBest' : traitsShown(page).words.best),
  );
  bindText(find(figure, 'dd'), () => {
    // The best is not known before the history has been read.
    const mark = page.results.isLoaded && best.value;
    if (!mark) return '–';
    return mark.ms === undefined ? formatNumber(mark.score) : formatTime(mark.ms);
  });
}
