import { effect, signal, untracked } from '@preact/signals-core';
import { createApp } from './app/app.ts';
import { appearanceOf } from './app/appearance.ts';
import { followAddress, followFragment } from './app/files/address.ts';
import { dateOfDeal, queryOfDaily } from './app/play/dailyGame.ts';
import { loadResults } from './app/saving/loadResults.ts';
import { catchBackButton } from './ui/device/backButton.ts';
import { startBackground } from './ui/device/background.ts';
import { giveFeedback } from './ui/device/feedback.ts';
import { listenForInstallPrompt } from './ui/device/install.ts';
import { followLanguage } from './ui/device/language.ts';
import { applyAppearance, deviceWishes } from './ui/device/theme.ts';
import { listenToPlayer } from './ui/listen.ts';
import type { Page } from './ui/page.ts';
import { showScreen } from './ui/showScreen.ts';
import './ui/styles/themes.css';
import './ui/styles/base.css';
import './ui/styles/bars.css';
import './ui/styles/scores.css';
import './ui/styles/messages.css';
import './ui/styles/board.css';
// Last, since its layouts override the parts.
import './ui/styles/play.css';

/** An address is read once and then cleared, so that a reload resumes. */
function takeAddress(): URL {
  const address = new URL(location.href);
  if (address.search || address.hash) history.replaceState(null, '', address.pathname);
  return address;
}

/** An idle game is not stored, so a daily one is kept in the address until it starts. */
function keepIdleDaily({ play }: Page): void {
  const keep = (): void => {
    const { header } = play.game.value.session;
    const query = !play.notes.value && dateOfDeal(header) ? queryOfDaily(header) : '';
    const { pathname, search, hash } = location;
    if (query !== search) history.replaceState(history.state, '', pathname + query + hash);
  };
  effect(keep);
  // Each entry of the browser's history has an address of its own.
  addEventListener('popstate', keep);
}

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
  keepIdleDaily(page);
  catchBackButton(app.navigation);
  giveFeedback(page);

  // The table is playable now. Everything else waits until it has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Storage was read before this tab could hear the others.
  page.otherTabs.hear({ about: 'everything' });
  void loadResults(page);
  // Should the scene fail, the table goes on showing the game.
  await showScene(page).catch(console.warn);
  await startBackground(page);
}

void main();
