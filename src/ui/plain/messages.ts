import { computed } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { formatDay } from '../../text/dates.ts';
import { say } from '../../text/firstWords.ts';
import { formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find } from './bind.ts';
import { bindOffer } from './offer.ts';

function winText({ shownGame, play, standings }: Page): string {
  const { header, score, target, canMove, status } = shownGame.view.value;
  if (target !== undefined) return say(canMove ? 'play.reachedPlayOn' : 'play.reached', { target });
  if (status !== 'win') return '';
  const { ms: took } = play.game.value.session;
  if (took === undefined) return say('play.solvedUntimed', { count: score });
  const solved = say('play.solved', { count: score, time: formatTime(took) });
  if (play.notes.value?.imported) return solved;
  const { ms = Infinity, score: fewest = Infinity } = standings.toBeat.value ?? {};
  const facts = { help: header.assisted ? 'assisted' : 'own', count: fewest, time: formatTime(ms) };
  const [withFewest, without] =
    took < ms
      ? (['play.bestTimeAndMoves', 'play.bestTime'] as const)
      : (['play.fewestMoves', 'play.bestsAre'] as const);
  return `${solved}\n${say(score < fewest ? withFewest : without, facts)}`;
}

/** The band above the board. */
export function bindMessages(band: HTMLElement, page: Page): void {
  const { shownGame, coaching, standings, play, navigation, isPaused } = page;
  const isCoaching = computed(() => coaching.activity.value !== 'resting' || coaching.hint.value !== null);
  const status = computed(() => (navigation.isPlaying ? shownGame.view.value.status : null));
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
  const bindMessage = (name: string, applies: () => boolean, text: () => string): void => {
    const message = find(outcome, `.message-${name}`);
    bindClass(message, 'hidden', () => !applies());
    bindText(message, text);
  };
  const intro = (): string => say(traitsOf(view.value.header).words.intro, { target: view.value.target });
  const isStuckAfterWin = (): boolean =>
    status() === 'win' && !view.value.canMove && view.value.target !== undefined;
  bindMessage('start', () => status() === 'idle', intro);
  bindMessage(
    'win',
    () => status() === 'win',
    () => winText(page),
  );
  bindMessage(
    'lose',
    () => status() === 'lose' || isStuckAfterWin(),
    () => say(status() === 'win' ? 'play.over' : 'play.lost'),
  );
}
