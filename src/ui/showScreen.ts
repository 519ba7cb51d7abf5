import { fetchPart } from '../app/fetchPart.ts';
import { say } from '../text/firstWords.ts';
import type { Page } from './page.ts';
import { bindAnnouncer } from './plain/announcer.ts';
import { bindClass, bindText, copyOfTemplate, find, follow, showWhile } from './plain/bind.ts';
import { bindBoard } from './plain/board.ts';
import { bindControls } from './plain/controls.ts';
import { bindMessages } from './plain/messages.ts';
import { showNotices } from './plain/notices.ts';
import { bindScores } from './plain/scores.ts';
import { bindTopBar } from './plain/topBar.ts';

type Mount = (host: HTMLElement, page: Page) => () => void;

/** Shows a part whose code, Preact included, is fetched at the first need, so that it never delays the board. */
function mountWhile(host: HTMLElement, page: Page, isOpen: () => boolean, load: () => Promise<Mount>): void {
  let unmount: (() => void) | undefined;
  follow(isOpen, async (opens) => {
    unmount?.();
    unmount = undefined;
    if (!opens) return;
    try {
      const mount = await fetchPart(load());
      if (isOpen()) unmount ??= mount(host, page);
    } catch (error) {
      page.navigation.showPlay();
      await page.notices.refuse('failed.part', error);
    }
  });
}

/** Puts the play screen in the page, whole and already showing the game. */
export function showScreen(page: Page): void {
  const screen = copyOfTemplate('screen');
  const isWatching = (): boolean => page.navigation.viewer !== null;
  const hasSheet = (): boolean => page.navigation.sheet.value !== null;
  const controls = find(screen, '.controls');
  const notices = find(screen, '.notices');

  bindText(find(screen, 'h1'), () => say('play.appName'));
  bindTopBar(find(screen, '.top-bar'), page);
  bindScores(find(screen, '.scores'), page);
  bindMessages(find(screen, '.messages'), page);
  bindBoard(find(screen, '.board'), page);
  bindControls(controls, page);
  bindAnnouncer(find(screen, '.announcer'), page);
  showNotices(notices, page.notices);

  bindClass(screen, 'watching', isWatching);
  showWhile(controls, () => !isWatching());
  // A sheet shows the notices itself, since all that is outside it is inert.
  showWhile(notices, () => !hasSheet());
  mountWhile(
    find(screen, '.viewer-host'),
    page,
    isWatching,
    async () => (await import('./preact/viewer/ViewerPanel.tsx')).mountViewerPanel,
  );
  mountWhile(
    find(screen, '.sheet-host'),
    page,
    hasSheet,
    async () => (await import('./preact/sheets/Sheets.tsx')).mountSheets,
  );

  document.body.prepend(screen);
}
