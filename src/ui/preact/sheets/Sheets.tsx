import { ArrowLeft, X } from 'lucide';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SheetName } from '../../../app/mode.ts';
import { say } from '../../../text/words.ts';
import type { Page } from '../../page.ts';
import { focusBoard } from '../../plain/focus.ts';
import { showNotices } from '../../plain/notices.ts';
import { IconButton } from '../buttons.tsx';
import { mount, usePage } from '../context.tsx';
import { DailySheet } from './DailySheet.tsx';
import { FilesSheet } from './FilesSheet.tsx';
import { HelpSheet } from './HelpSheet.tsx';
import { HistorySheet } from './HistorySheet.tsx';
import { InstallSheet } from './InstallSheet.tsx';
import { KindSheet } from './KindSheet.tsx';
import { MenuSheet } from './MenuSheet.tsx';
import { SettingsSheet } from './SettingsSheet.tsx';
import { StatisticsSheet } from './StatisticsSheet.tsx';
import { SHEET_TITLES } from './titles.ts';
import '../../styles/prose.css';
import '../../styles/sheets.css';

const CONTENTS: Readonly<Record<SheetName, ComponentType>> = {
  menu: MenuSheet,
  kind: KindSheet,
  daily: DailySheet,
  history: HistorySheet,
  statistics: StatisticsSheet,
  files: FilesSheet,
  settings: SettingsSheet,
  help: HelpSheet,
  install: InstallSheet,
};

export function mountSheets(host: HTMLElement, page: Page): () => void {
  return mount(Sheets, host, page);
}

/** One modal dialog that shows whichever sheet is open. */
function Sheets(): VNode {
  const {
    navigation: { sheet },
    savedGames,
    notices,
  } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const noticeHost = useRef<HTMLDivElement>(null);
  const name = sheet.value ?? 'menu';
  const hasMenuBehind = useRef(name === 'menu').current && name !== 'menu';
  const Content = CONTENTS[name];

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement;
    const close = (): void => {
      sheet.value = null;
    };
    // A click on the backdrop has the dialog itself as its target.
    element.addEventListener('click', ({ target }) => target === element && close());
    element.addEventListener('close', close);
    element.showModal();
    void savedGames.load();
    return () => {
      element.removeEventListener('close', close);
      element.close();
      opener.focus();
      if (document.activeElement !== opener) focusBoard();
    };
  }, [sheet, savedGames]);
  useLayoutEffect(() => heading.current?.focus(), [name]);
  useLayoutEffect(() => showNotices(noticeHost.current as HTMLDivElement, notices), [notices]);

  return (
    <dialog class={`sheet sheet-${name}`} ref={dialog} aria-labelledby="sheet-title">
      <div class="sheet-bar">
        {hasMenuBehind && (
          <IconButton icon={ArrowLeft} label={say('sheet.back')} onClick={() => (sheet.value = 'menu')} />
        )}
        <h2 id="sheet-title" ref={heading} tabIndex={-1}>
          {say(SHEET_TITLES[name])}
        </h2>
        <IconButton icon={X} label={say('sheet.close')} onClick={() => (sheet.value = null)} />
      </div>
      <div class="sheet-content" key={name}>
        <Content />
      </div>
      <div class="notices" role="alert" ref={noticeHost} />
    </dialog>
  );
}
