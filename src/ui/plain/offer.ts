import { History } from 'lucide';
import { scoreText } from '../../app/gameNames.ts';
import { say } from '../../text/firstWords.ts';
import type { Page } from '../page.ts';
import { bindText, find, onPress, showWhile } from './bind.ts';
import { focusBoard } from './focus.ts';
import { setIcon } from './setIcon.ts';

/** Brings back, with one tap, the game that a restart or an address displaced. */
export function bindOffer(button: HTMLElement, { standings, play }: Page, isItsTurn: () => boolean): void {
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
