import { computed, signal } from '@preact/signals-core';
import { History } from 'lucide';
import { scoreText } from '../../app/gameNames.ts';
import { traitsOf } from '../../app/gameTraits.ts';
import { formatDay } from '../../text/dates.ts';
import { say } from '../../text/firstWords.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find, focusBoard, onPress, showWhile } from './bind.ts';
import { setIcon } from './icons.ts';

/** The line for a win in a game that goes on stays for this many moves. */
const WIN_SHOWN_MOVES = 4;

/** The band above the board. */
export function bindMessages(band: HTMLElement, page: Page): void {
  const { shownGame, coaching, coached, play, navigation } = page;
  const { isPaused } = page.playing;
  const isCoaching = computed(
    () =>
      coaching.state.value !== 'resting' ||
      coaching.hint.value !== null ||
      !!(coached.held.value ?? coached.outlook.value?.goal),
  );
  const status = computed(() => (navigation.isHome ? shownGame.view.value.status : null));
  const isFree = (): boolean => status.value === 'playing' && !isCoaching.value;

  const outcome = find(band, '.outcome');
  bindOutcome(outcome, () => status.value, page);
  bindClass(band, 'coaching', () => isCoaching.value);
  bindOffer(find(band, '.offer'), page, () => status.value === 'idle' || (isFree() && !isPaused.value));
  bindText(find(band, '.message-aside'), () => {
    if (isFree() && isPaused.value) return say('play.paused');
    if (status.value === 'idle' && coached.isOn.value) return say('play.coachIsOn');
    const date = status.value === 'idle' && play.daily.value;
    return date ? say('play.daily', { date: formatDay(date, { dateStyle: 'long' }) }) : '';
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
  let wonAt = 0;
  page.shownGame.subscribe(({ kind }, { cursor }) => {
    if (kind === 'won' || kind === 'reset') wonAt = kind === 'won' ? cursor : 0;
    isWinFresh.value = cursor < wonAt + WIN_SHOWN_MOVES;
  });
  const isWinFresh = signal(view.peek().cursor < WIN_SHOWN_MOVES);
  const win = message('win', () => status() === 'win' && (isWinFresh.value || !view.value.canMove));
  const lose = message('lose', () => status() === 'lose' || isStuckAfterWin());
  // Worded only while they apply, since this would run at every move.
  bindText(start, () =>
    status() === 'idle' ? say(traitsOf(view.value.header).words.intro, { target: view.value.target }) : '',
  );
  bindText(lose, () => say(status() === 'win' ? 'play.over' : 'play.lost'));
  bindText(win, () => {
    if (status() !== 'win') return '';
    const { score, target, canMove, grid } = view.value;
    const goesOn = page.standings.isFirstWin.value ? 'play.reachedFirst' : 'play.reachedPlayOn';
    return target
      ? say(canMove ? goesOn : 'play.reached', { target: Math.max(...grid.flat()) })
      : say('play.solved', { count: score });
  });
}

/** Brings back, with one tap, the game that a restart or an address displaced. */
function bindOffer(button: HTMLElement, { standings, play }: Page, isItsTurn: () => boolean): void {
  const { offer } = standings;
  showWhile(button, () => isItsTurn() && offer.value !== undefined);
  setIcon(button, History);
  bindText(find(button, 'span'), () =>
    offer.value ? say('play.offer', { score: scoreText(offer.value.header, offer.value.score) }) : '',
  );
  onPress(button, () => {
    focusBoard();
    if (offer.value) void play.resume(offer.value.id);
  });
}
