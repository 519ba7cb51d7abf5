import { computed } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { directionName, say } from '../../text/firstWords.ts';
import { formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find, showWhile } from './bind.ts';
import { bindChoices } from './choices.ts';
import { bindOffer } from './offer.ts';

const HINTS_WITH_CAVEAT = {
  fallback: 'play.hintMoveSimpler',
  quick: 'play.hintMoveSimpler',
  inexact: 'play.hintMoveInexact',
} as const;

function winText({ shownGame, play, standings }: Page): string {
  const { header, score, target, canMove } = shownGame.view.value;
  if (target !== undefined) return say(canMove ? 'play.reachedPlayOn' : 'play.reached', { target });
  const notes = play.notes.value;
  const { ms: took } = play.game.value.session;
  if (!notes || took === undefined) return say('play.solvedUntimed', { count: score });
  const { ms = Infinity, score: fewest = Infinity } = standings.toBeat.value ?? {};
  const solved = say('play.solved', { count: score, time: formatTime(took) });
  if (notes.imported) return solved;
  const facts = { help: header.assisted ? 'assisted' : 'own', count: fewest, time: formatTime(ms) };
  if (took < ms)
    return `${solved}\n${say(score < fewest ? 'play.bestTimeAndMoves' : 'play.bestTime', facts)}`;
  return `${solved}\n${say(score < fewest ? 'play.fewestMoves' : 'play.bestsAre', facts)}`;
}

function coachText({ coaching }: Page): string {
  const hint = coaching.hint.value;
  if (!hint) return coaching.activity.value === 'thinking' ? say('play.thinking') : '';
  return say(hint.caveat ? HINTS_WITH_CAVEAT[hint.caveat] : 'play.hintMove', {
    direction: directionName(hint.direction),
  });
}

/** The one line above the board. */
export function bindMessages(line: HTMLElement, page: Page): void {
  const { shownGame, coaching, settings, standings, play } = page;
  const isCoaching = (): boolean => coaching.activity.value !== 'resting' || coaching.hint.value !== null;
  const isFree = (): boolean =>
    shownGame.view.value.status === 'playing' && page.navigation.isPlaying && !isCoaching();

  const outcome = find(line, '.outcome');
  bindOutcome(outcome, page);
  bindClass(outcome, 'unseen', isCoaching);
  bindText(find(line, '.message-coach'), () => coachText(page));

  const speeds = find(line, '.keeps-autoplay');
  showWhile(speeds, () => coaching.activity.value === 'autoplaying');
  bindChoices(
    speeds,
    'play.autoplaySpeed',
    [
      ['slow', 'play.slow'],
      ['normal', 'play.normal'],
      ['fast', 'play.fast'],
    ],
    () => settings.get('autoplay'),
    (speed) => settings.set('autoplay', speed),
  );

  bindOffer(find(line, '.offer'), page, isFree);
  const daily = find(line, '.message-daily');
  showWhile(daily, () => isFree() && !standings.offer.value && !!play.notes.value?.daily);
  bindText(daily, () => say('play.daily', { date: play.notes.value?.daily }));
}

/** The three messages of the page's contract, which are always in the page. */
function bindOutcome(outcome: HTMLElement, page: Page): void {
  const {
    shownGame: { view },
    navigation,
  } = page;
  const status = computed(() => (navigation.isPlaying ? view.value.status : null));
  const bindMessage = (name: string, applies: () => boolean, text: () => string): void => {
    const message = find(outcome, `.message-${name}`);
    bindClass(message, 'hidden', () => !applies());
    bindText(message, text);
  };
  bindMessage(
    'start',
    () => status.value === 'idle',
    () => {
      const { header, target } = view.value;
      return say(traitsOf(header).words.intro, { target, last: header.size ** 2 - 1 });
    },
  );
  bindMessage(
    'win',
    () => status.value === 'win',
    () => winText(page),
  );
  bindMessage(
    'lose',
    () => {
      const { canMove, target } = view.value;
      return status.value === 'lose' || (status.value === 'win' && !canMove && target !== undefined);
    },
    () => say(status.value === 'win' ? 'play.over' : 'play.lost'),
  );
}
