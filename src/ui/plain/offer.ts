import { History } from 'lucide';
import { scoreText } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { find, follow, onPress, showWhile } from './bind.ts';
import { focusBoard } from './focus.ts';
import { setIcon } from './setIcon.ts';

/** Brings back, with one tap, the game that a restart or an address displaced. */
export function bindOffer(button: HTMLElement, { standings, play }: Page, isItsTurn: () => boolean): void {
  const { offer } = standings;
  showWhile(button, () => isItsTurn() && offer.value !== undefined);
  follow(
    () => offer.value,
    (game) => {
      if (!game) return;
      setIcon(button, History);
      find(button, 'span').textContent = `Bring back your game: ${scoreText(game.header, game.score)}`;
    },
  );
  onPress(button, () => {
    focusBoard();
    if (offer.value) void play.resume(offer.value.id);
  });
}
