import { ArrowLeft, Menu } from 'lucide';
import { GAMES } from '../../app/gameTraits.ts';
import { say } from '../../text/firstWords.ts';
import type { Page } from '../page.ts';
import { bindAttribute, bindChoices, bindLabel, bindText, find, onPress, showWhile } from './bind.ts';
import { setIcon } from './icons.ts';

export function bindTopBar(bar: HTMLElement, page: Page): void {
  const { shownGame, play, currentGames, navigation } = page;

  const games = find(bar, '.game-tabs');
  bindChoices(
    games,
    'play.game',
    GAMES.map(({ game, words }) => [game, words.title]),
    () => shownGame.view.value.header.game,
    (game) => play.switchTo(currentGames.lastKind(game)),
  );

  const size = find(bar, '.size-button');
  bindText(size, () => say('game.size', { size: shownGame.view.value.header.size }));
  bindAttribute(size, 'aria-label', () => say('play.boardSize', { size: shownGame.view.value.header.size }));
  onPress(size, () => navigation.openSheet('kind'));

  const menu = find(bar, '.menu-button');
  setIcon(menu, Menu);
  bindLabel(menu, () => say('play.menu'));
  onPress(menu, () => navigation.openSheet('menu'));

  const close = find(bar, '.back');
  setIcon(close, ArrowLeft);
  bindLabel(close, () => say('play.back'));
  onPress(close, () => navigation.back());

  const title = find(bar, 'h2');
  bindText(title, () => navigation.activity.title?.text ?? '');
  const aside = find(bar, '.title-aside');
  bindText(aside, () => navigation.activity.title?.aside ?? '');

  for (const part of [games, size]) showWhile(part, () => !navigation.activity.title);
  for (const part of [close, title, aside]) showWhile(part, () => !!navigation.activity.title);
}
