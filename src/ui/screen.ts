import { showPlay } from '../app/app.ts';
import type { Page } from './page.ts';
import { bindAnnouncer } from './plain/announcer.ts';
import { bindClass, copyOfTemplate, find, follow, showWhile } from './plain/bind.ts';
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
      const mount = await load();
      if (isOpen()) unmount ??= mount(host, page);
    } catch (error) {
      showPlay(page);
      page.notices.refuse('load that part of the app', error);
    }
  });
}

/** Puts the play screen in the page, whole and already showing the game. */
export function showScreen(page: Page): void {
  const screen = copyOfTemplate('screen');
  const isWatching = (): boolean => page.viewer.value !== null;
  const hasSheet = (): boolean => page.sheet.value !== null;
  const controls = find(screen, '.controls');
  const notices = find(screen, '.notices');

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
