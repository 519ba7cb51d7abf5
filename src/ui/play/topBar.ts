import { ArrowLeft, Menu } from 'lucide';
import { showPlay } from '../../app/app.ts';
import { PROFILES } from '../../app/profiles.ts';
import { kindName } from '../../app/wording.ts';
import { bindAttribute, bindText, find, onPress, showWhile } from '../bind.ts';
import type { Page } from '../page.ts';
import { setIcon } from '../setIcon.ts';
import { bindChoices } from './choices.ts';

export function bindTopBar(bar: HTMLElement, page: Page): void {
  const { stage, play, slots, sheet, viewer } = page;

  const games = find(bar, '.segmented');
  bindChoices(
    games,
    PROFILES.map(({ game, title }) => [game, title]),
    () => stage.view.value.header.game,
    (game) => play.switchTo(slots.lastKind(game)),
  );

  const size = find(bar, '.size-button');
  const sizeName = (): string => `${stage.view.value.header.size}×${stage.view.value.header.size}`;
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
  bindText(title, () => `Replay of ${kindName(stage.view.value.header)}`);

  for (const part of [games, size]) showWhile(part, () => !viewer.value);
  for (const part of [close, title]) showWhile(part, () => !!viewer.value);
}
