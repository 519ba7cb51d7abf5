import { computed } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { counted, formatNumber, formatTime } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindClass, bindText, find, showWhile } from './bind.ts';
import { bindChoices } from './choices.ts';
import { bindOffer } from './offer.ts';

const CAVEATS = { fallback: ' (by the simpler coach)', inexact: ' (maybe not the shortest way)' } as const;

function winText({ shownGame, play, standings }: Page): string {
  const { header, score, target, status, canMove } = shownGame.view.value;
  if (!traitsOf(header.game).isRace) return `You reached ${target}!${canMove ? ' Play on for more.' : ''}`;
  const notes = play.notes.value;
  if (status !== 'win' || !notes) return 'Solved!';
  const toBeat = standings.toBeat.value;
  const { ms = Infinity, score: fewest = Infinity } = toBeat ?? {};
  const solved = `Solved in ${counted(score, 'move')} and ${formatTime(notes.elapsed)}!`;
  if (notes.imported) return solved;
  const records = [notes.elapsed < ms && 'best time', score < fewest && 'fewest moves'].filter(Boolean);
  const { assisted } = header;
  if (records.length > 0)
    return `${solved}\nYour ${records.join(' and ')} ${assisted ? 'with help' : 'yet'}.`;
  return `${solved}\nYour ${assisted ? 'assisted ' : ''}bests are ${formatNumber(fewest)} and ${formatTime(ms)}.`;
}

function coachText({ coaching }: Page): string {
  const hint = coaching.hint.value;
  if (hint) return `Hint: move ${hint.direction}${hint.caveat ? CAVEATS[hint.caveat] : ''}.`;
  return coaching.activity.value === 'thinking' ? 'The coach is thinking…' : '';
}

/** The one line above the board. */
export function bindMessages(line: HTMLElement, page: Page): void {
  const { shownGame, coaching, settings, standings, play } = page;
  const isCoaching = (): boolean => coaching.activity.value !== 'resting' || coaching.hint.value !== null;
  const isFree = (): boolean =>
    shownGame.view.value.status === 'playing' && !page.viewer.value && !isCoaching();

  const outcome = find(line, '.outcome');
  bindOutcome(outcome, page);
  bindClass(outcome, 'unseen', isCoaching);
  bindText(find(line, '.message-coach'), () => coachText(page));

  const speeds = find(line, '.keeps-autoplay');
  showWhile(speeds, () => coaching.activity.value === 'autoplaying');
  bindChoices(
    speeds,
    [
      ['slow', 'Slow'],
      ['normal', 'Normal'],
      ['fast', 'Fast'],
    ],
    () => settings.get('autoplay'),
    (speed) => settings.set('autoplay', speed),
  );

  bindOffer(find(line, '.offer'), page, isFree);
  const daily = find(line, '.message-daily');
  showWhile(daily, () => isFree() && !standings.offer.value && !!play.notes.value?.daily);
  bindText(daily, () => `The daily game of ${play.notes.value?.daily}`);
}

/** The three messages of the page's contract, which are always in the page. */
function bindOutcome(outcome: HTMLElement, page: Page): void {
  const {
    shownGame: { view },
    viewer,
  } = page;
  const status = computed(() => (viewer.value ? null : view.value.status));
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
      return `${traitsOf(header.game).intro(header.size, target)} Press Start.`;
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
      const { canMove, header } = view.value;
      return status.value === 'lose' || (status.value === 'win' && !canMove && !traitsOf(header.game).isRace);
    },
    () =>
      status.value === 'win' ? 'No moves are left, so the game is over.' : 'You lose! Restart the game?',
  );
}
