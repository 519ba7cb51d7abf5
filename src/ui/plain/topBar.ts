import { ArrowLeft, Menu } from 'lucide';
import { showPlay } from '../../app/app.ts';
import { GAMES } from '../../app/gameTraits.ts';
import { kindName } from '../../text/numbers.ts';
import type { Page } from '../page.ts';
import { bindAttribute, bindText, find, onPress, showWhile } from './bind.ts';
import { bindChoices } from './choices.ts';
import { setIcon } from './setIcon.ts';

export function bindTopBar(bar: HTMLElement, page: Page): void {
  const { shownGame, play, currentGames, sheet, viewer } = page;

  const games = find(bar, '.segmented');
  bindChoices(
    games,
    GAMES.map(({ game, title }) => [game, title]),
    () => shownGame.view.value.header.game,
    (game) => play.switchTo(currentGames.lastKind(game)),
  );

  const size = find(bar, '.size-button');
  const sizeName = (): string => `${shownGame.view.value.header.size}×${shownGame.view.value.header.size}`;
  bindText(size, sizeName);
  bindAttribute(size, 'aria-label', () => `Board size: ${sizeName()}`);
  onPress(size, () => (sheet.value = 'kind'));

  const menu = find(bar, '.menu-button');
  setIcon(menu, Menu);
  onPress(menu, () => (sheet.value = 'menu'));

  const close = find(bar, '.close-replay');
  setIcon(close, ArrowLeft);
  onPress(close, () => showPlay(page));

  const title = find(bar, 'h2');
  bindText(title, () => `Replay of ${kindName(shownGame.view.value.header)}`);

  for (const part of [games, size]) showWhile(part, () => !viewer.value);
  for (const part of [close, title]) showWhile(part, () => !!viewer.value);
}
