import { computed } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { formatDay } from '../../text/dates.ts';
import { say } from '../../text/firstWords.ts';
import { formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find } from './bind.ts';
import { bindOffer } from './offer.ts';

/** What was won, and in a timed game how that stands beside the bests. */
function winLines({ shownGame, play, standings }: Page): string[] {
  const { header, score, target, canMove } = shownGame.view.value;
  if (target !== undefined) return [say(canMove ? 'play.reachedPlayOn' : 'play.reached', { target })];
  const { ms: took } = play.game.value.session;
  if (took === undefined) return [say('play.solvedUntimed', { count: score })];
  const solved = say('play.solved', { count: score, time: formatTime(took) });
  if (play.notes.value?.imported) return [solved];
  const { ms = Infinity, score: fewest = Infinity } = standings.toBeat.value ?? {};
  const facts = { help: header.assisted ? 'assisted' : 'own', count: fewest, time: formatTime(ms) };
  const [withFewest, without] =
    took < ms
      ? (['play.bestTimeAndMoves', 'play.bestTime'] as const)
      : (['play.fewestMoves', 'play.bestsAre'] as const);
  return [solved, say(score < fewest ? withFewest : without, facts)];
}

/** The band above the board. */
export function bindMessages(band: HTMLElement, page: Page): void {
  const { shownGame, coaching, standings, play, navigation } = page;
  const { isPaused } = page.playing;
  const isCoaching = computed(() => coaching.state.value !== 'resting' || coaching.hint.value !== null);
  const status = computed(() => (navigation.isHome ? shownGame.view.value.status : null));
  const isFree = (): boolean => status.value === 'playing' && !isCoaching.value;

  const outcome = find(band, '.outcome');
  bindOutcome(outcome, () => status.value, page);
  bindClass(outcome, 'unseen', () => isCoaching.value);
  bindOffer(find(band, '.offer'), page, () => status.value === 'idle' || (isFree() && !isPaused.value));
  const daily = computed(() => play.notes.value?.daily);
  bindText(find(band, '.message-aside'), () => {
    if (!isFree()) return '';
    if (isPaused.value) return say('play.paused');
    return daily.value && !standings.offer.value
      ? say('play.daily', { date: formatDay(daily.value, { dateStyle: 'long' }) })
      : '';
  });
}

/** The three messages of the page's contract, which are always in the page. */
function bindOutcome(outcome: HTMLElement, status: () => string | null, page: Page): void {
  const { view } = page.shownGame;
  const message = (name: string, applies: () => boolean): HTMLElement => {
    const element = find(outcome, `.message-${name}`);
    bindClass(element, 'hidden', () => !applies());
    return element;
  };
  const isStuckAfterWin = (): boolean =>
    status() === 'win' && !view.value.canMove && view.value.target !== undefined;
  const start = message('start', () => status() === 'idle');
  const win = message('win', () => status() === 'win');
  const lose = message('lose', () => status() === 'lose' || isStuckAfterWin());
  // Worded only while they apply, since this would run at every move.
  bindText(start, () =>
    status() === 'idle' ? say(traitsOf(view.value.header).words.intro, { target: view.value.target }) : '',
  );
  bindText(lose, () => say(status() === 'win' ? 'play.over' : 'play.lost'));
  const lines = computed(() => (status() === 'win' ? winLines(page) : []));
  for (const [index, line] of [...win.children].entries()) bindText(line, () => lines.value[index] ?? '');
}
