import { computed, signal } from '@preact/signals-core';
import { homeText, type Words } from '../../app/coach/hintWords.ts';
import { Preview } from '../../app/coached/preview.ts';
import { homeOf, lessonOf } from '../../app/lessons/learn.ts';
import { nextStep } from '../../app/lessons/path.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find, onPress, showWhile } from './bind.ts';

/** Praise that came more often would be noise. */
const MOVES_BETWEEN_PRAISE = 40;
/** What the coach says unasked stays this long, so that a quick player sees it too. */
const MOVES_SHOWN = 3;

/** Shows a held move beside the line for hints. Gives what the coach says on that line while no hint is asked for. */
export function bindCoachedWords(line: HTMLElement, page: Page): () => Words | null {
  const { coached, coaching, navigation, shownGame, play } = page;
  const isResting = (): boolean =>
    navigation.isHome && !coaching.hint.value && coaching.state.value === 'resting';
  const held = computed(() => (isResting() ? coached.held.value : null));
  const words = computed(() => held.value?.words());
  const box = find(line, '.held');
  bindClass(line, 'holding', () => !!held.value);
  bindText(find(box, 'strong'), () => words.value?.headline ?? '');
  bindText(find(box, 'span'), () => words.value?.detail ?? '');
  bindText(find(box, 'small'), () => (held.value ? say('coached.again') : ''));

  const shown = computed(() => held.value ?? (isResting() ? coached.outlook.value?.goal : undefined));
  const show = line.appendChild(document.createElement('button'));
  show.className = 'pill beside-words';
  bindText(show, () => say('review.show'));
  showWhile(show, () => !!shown.value?.line);
  onPress(show, () => {
    const remark = shown.value;
    if (remark?.line) navigation.push(new Preview(remark, remark.line(), navigation));
  });

  const step = computed(() =>
    coached.isOn.value ? nextStep(page, play.game.value.session.header.game) : null,
  );
  const habit = computed(() => play.game.value.session.header.size === step.value?.size && step.value.habit);
  const praisedAt = signal(-Infinity);
  play.game.subscribe(() => (praisedAt.value = -Infinity));
  coached.kept.subscribe((habits) => {
    const { cursor } = shownGame.view.peek();
    if (habits.some((each) => each === habit.peek()) && cursor >= praisedAt.peek() + MOVES_BETWEEN_PRAISE)
      praisedAt.value = cursor;
  });

  return () => {
    const { cursor, status, canMove } = shownGame.view.value;
    if (!coached.isOn.value || held.value || status === 'idle' || !canMove) return null;
    const aside = (detail: string): Words => ({ headline: '', detail });
    const { goal, isRough } = coached.outlook.value ?? {};
    if (coached.trouble.value) return aside(say('coached.trouble', { trouble: coached.trouble.value }));
    if (goal) return goal.words();
    if (habit.value && cursor >= praisedAt.value && cursor < praisedAt.value + MOVES_SHOWN)
      return aside(say('coached.kept', { habit: habit.value }));
    if (isRough) return aside(say('coached.rough'));
    if (cursor >= MOVES_SHOWN || !play.game.value.session.rules.refill || page.standings.offer.value)
      return null;
    if (shownGame.view.value.header.size > USUAL_SIZE) return aside(say('coached.watchingLarge'));
    return {
      headline: habit.value ? say(lessonOf(habit.value).title) : '',
      detail: say('coached.watching'),
      label: habit.value ? homeText(homeOf(page)) : undefined,
    };
  };
}
