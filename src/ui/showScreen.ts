import { fetchPart } from '../app/fetchPart.ts';
import { say } from '../text/firstWords.ts';
import type { Page } from './page.ts';
import { bindAnnouncer } from './plain/announcer.ts';
import { bindClass, bindText, copyOfTemplate, find, follow, showWhile } from './plain/bind.ts';
import { bindBoard } from './plain/board.ts';
import { bindArrows, bindControls } from './plain/controls.ts';
import { bindMessages } from './plain/messages.ts';
import { showNotices } from './plain/notices.ts';
import { bindScores } from './plain/scores.ts';
import { bindTopBar } from './plain/topBar.ts';

/** Gives a function that takes the part away, unless it is there to stay. */
type Mount = (host: HTMLElement, page: Page) => (() => void) | undefined;

/** Shows a part whose code is fetched at the first need, so that it never delays the board. */
function mountWhile(host: HTMLElement, page: Page, isOpen: () => boolean, load: () => Promise<Mount>): void {
  let unmount: (() => void) | undefined;
  follow(isOpen, async (opens) => {
    unmount?.();
    unmount = undefined;
    if (!opens) return;
    try {
      const mount = await fetchPart(load());
      page.notices.retract('failed.part');
      if (isOpen()) unmount ??= mount(host, page);
    } catch (error) {
      page.navigation.showPlay();
      await page.notices.refuse('failed.part', error);
    }
  });
}

/** Puts the play screen in the page, whole and already showing the game. */
export function showScreen(page: Page): void {
  const { navigation, coaching, shownGame } = page;
  const screen = copyOfTemplate('screen');
  const isStudying = (): boolean => !navigation.isHome;
  const hasSheet = (): boolean => navigation.sheet !== null;
  const isOver = (): boolean =>
    navigation.isHome && shownGame.view.value.status !== 'idle' && !shownGame.view.value.canMove;
  let isCoachWanted = false;
  const needsCoach = (): boolean => {
    isCoachWanted ||= isStudying() || page.coached.isOn.value || coaching.state.value !== 'resting';
    return isCoachWanted;
  };
  const controls = find(screen, '.buttons');
  const arrows = find(screen, '.arrows');
  const notices = find(screen, '.notices');

  bindText(find(screen, 'h1'), () => say('play.appName'));
  bindTopBar(find(screen, '.top-bar'), page);
  bindScores(find(screen, '.scores'), page);
  bindMessages(find(screen, '.messages'), page);
  bindBoard(find(screen, '.board'), page);
  bindControls(controls, page);
  bindArrows(arrows, page);
  bindAnnouncer(find(screen, '.announcer'), page);
  showNotices(notices, page.notices);

  bindClass(screen, 'studying', isStudying);
  bindClass(screen, 'with-arrows', () => page.settings.get('arrows') && navigation.activity.isHandsOn);
  showWhile(arrows, () => navigation.activity.isHandsOn);
  bindClass(screen, 'warned', () => page.notices.shown.value.some(({ isWarning }) => isWarning));
  bindClass(screen, 'notices-stacked', () => page.notices.shown.value.length > 1);
  bindClass(screen, 'over', isOver);
  bindClass(find(screen, '.standing'), 'ending', isOver);
  showWhile(controls, () => navigation.isHome);
  // A sheet shows the notices itself, since all that is outside it is inert.
  showWhile(notices, () => !hasSheet());

  const panels = (): Promise<typeof import('./preact/panels.tsx')> => import('./preact/panels.tsx');
  mountWhile(screen, page, needsCoach, async () => (await import('./plain/coachLine.ts')).bindCoach);
  mountWhile(find(screen, '.ending-host'), page, isOver, async () => (await panels()).mountEnding);
  mountWhile(find(screen, '.panel-host'), page, isStudying, async () => (await panels()).mountPanel);
  mountWhile(
    find(screen, '.sheet-host'),
    page,
    hasSheet,
    async () => (await import('./preact/sheets/frame/Sheets.tsx')).mountSheets,
  );

  document.body.prepend(screen);
  // They tell of the history, which is read after the first frame.
  mountWhile(
    screen,
    page,
    () => page.results.isLoaded,
    async () => (await import('./plain/extras.ts')).bindExtras,
  );
}
