import { computed, signal } from '@preact/signals-core';
import { CalendarDays, Flame } from 'lucide';
import { calendarDate } from '../../app/calendar.ts';
import { parOf } from '../../app/coach/par.ts';
import { streakDays, streakOf } from '../../app/results/daily.ts';
import { formatDay } from '../../text/dates.ts';
import { details } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { bindAttribute, bindLabel, bindText, find, follow, onPress } from './bind.ts';
import { setIcon } from './icons.ts';

/** The way to the daily game, with its streak. While one is played, its day and its par. */
export function bindDaily(screen: HTMLElement, page: Page): void {
  const { play, navigation, isVisible } = page;
  const game = computed(() => play.game.value.session.header.game);
  const streak = computed(() =>
    isVisible.value ? streakOf(streakDays(page, game.value), calendarDate()) : 0,
  );
  const name = (): string =>
    play.daily.value ? formatDay(play.daily.value, { day: 'numeric', month: 'short' }) : say('sheet.daily');
  const days = (): string => (streak.value > 0 ? say('today.days', { count: streak.value }) : '');

  const scores = find(screen, '.scores');
  const button = document.createElement('button');
  // After the game, so that Tab reaches Start first.
  find(screen, '.top-bar').before(button);
  button.className = 'daily-button';
  const chip = button.appendChild(document.createElement('span'));
  bindText(chip.appendChild(document.createElement('span')), () => (!play.daily.value && days()) || name());
  follow(
    () => streak.value > 0 && !play.daily.value,
    (isLit) => setIcon(chip, isLit ? Flame : CalendarDays),
  );
  bindAttribute(button, 'aria-description', () => details([play.daily.value ? name() : '', days()]));
  button.setAttribute('aria-haspopup', 'dialog');
  // It stands in where the score's corner has no room.
  const icon = find(screen, '.daily-icon');
  setIcon(icon, CalendarDays);
  for (const way of [button, icon]) {
    bindLabel(way, () => say('sheet.daily'));
    onPress(way, () => navigation.openSheet('daily'));
  }

  const par = signal<number | undefined>(undefined);
  const deal = computed(() => play.daily.value && `${game.value} ${play.daily.value}`);
  deal.subscribe(async (asked) => {
    par.value = undefined;
    if (!asked) return;
    const found = await parOf(game.peek(), play.daily.peek() as string);
    if (asked === deal.peek()) par.value = found;
  });
  const line = document.createElement('span');
  line.className = 'best par';
  find(scores, '.best').after(line);
  bindText(line, () => (par.value ? say('today.par', { par: par.value }) : ''));
}
