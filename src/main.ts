import { effect, signal, untracked } from '@preact/signals-core';
import { createApp } from './app/app.ts';
import { appearanceOf } from './app/appearance.ts';
import { followAddress, followFragment } from './app/files/address.ts';
import { keepAddress, takeAddress } from './ui/device/addressBar.ts';
import { catchBackButton } from './ui/device/backButton.ts';
import { listenForInstallPrompt } from './ui/device/install.ts';
import { followLanguage } from './ui/device/language.ts';
import { applyAppearance, deviceWishes } from './ui/device/theme.ts';
import { listenToPlayer } from './ui/listen.ts';
import type { Page } from './ui/page.ts';
import { showScreen } from './ui/showScreen.ts';
import './ui/styles/themes.css';
import './ui/styles/base.css';
import './ui/styles/bars.css';
import './ui/styles/words.css';
import './ui/styles/board.css';
// Last, since its layouts override the parts.
import './ui/styles/play.css';

function listenToBrowser(page: Page): void {
  addEventListener('hashchange', () => followFragment(page, takeAddress().hash));
  page.isVisible.value = !document.hidden;
  document.addEventListener('visibilitychange', () => {
    page.isVisible.value = !document.hidden;
    // A tab that was frozen has missed the other tabs' news.
    if (!document.hidden) page.otherTabs.hear({ about: 'everything' });
  });
}

async function showScene({ shownGame, lookOf, pace, isSceneDrawn }: Page): Promise<void> {
  const { Scene } = await import('./scene/Scene.ts');
  let hasDrawn = false;
  const scene = await Scene.create(document.querySelector('.scene') as HTMLElement, (isDrawn) => {
    if (isDrawn && !hasDrawn) performance.mark('canvas-drawn');
    hasDrawn ||= isDrawn;
    isSceneDrawn.value = isDrawn;
  });
  effect(() => {
    const look = lookOf.value;
    untracked(() => scene.show(shownGame.view.value.grid, look));
  });
  shownGame.subscribe((cue, { grid }) => {
    if (cue.kind === 'reset') scene.show(grid, lookOf.peek());
    else if (cue.kind === 'won') scene.celebrate(pace.peek());
    else if (cue.kind !== 'blocked')
      scene.play(cue.turn, cue.kind === 'undo' ? 'backward' : 'forward', pace.peek());
  });
}

async function main(): Promise<void> {
  listenForInstallPrompt();
  const app = await createApp();
  await Promise.all([followLanguage(app), followAddress(app, takeAddress())]);
  const page: Page = {
    ...app,
    ...appearanceOf(app.settings, app.shownGame, deviceWishes()),
    isSceneDrawn: signal(false),
  };
  applyAppearance(page);
  showScreen(page);
  listenToPlayer(page);
  listenToBrowser(page);
  keepAddress(page);
  catchBackButton(app.navigation);

  // The table is playable now. Everything else waits until it has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Storage was read before this tab could hear the others. This reads the history too.
  page.otherTabs.hear({ about: 'everything' });
  // Should the scene fail, the table goes on showing the game.
  await showScene(page).catch(console.warn);
  // The game plays without these too.
  await import('./ui/device/chores.ts').then(({ startChores }) => startChores(page), console.warn);
}

void main();
