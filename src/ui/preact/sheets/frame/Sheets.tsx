import { ArrowLeft, X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../../text/words.ts';
import type { Page } from '../../../page.ts';
import { focusBoard } from '../../../plain/bind.ts';
import { showNotices } from '../../../plain/notices.ts';
import { IconButton } from '../../buttons.tsx';
import { mount, usePage } from '../../context.tsx';
import { MenuSheet } from '../MenuSheet.tsx';
import { closeByDragging } from './dragToClose.ts';
import '../../../styles/prose.css';
import '../../../styles/sheets.css';
import '../../../styles/daily.css';
import '../../../styles/history.css';
import type { ComponentType } from 'preact';
import type { SheetName } from '../../../../app/navigation.ts';
import type { MessageId } from '../../../../text/messages.ts';
import { DailySheet } from '../daily/DailySheet.tsx';
import { FilesSheet } from '../FilesSheet.tsx';
import { HistorySheet } from '../HistorySheet.tsx';
import { KindSheet } from '../KindSheet.tsx';
import { LearnSheet } from '../LearnSheet.tsx';
import { InstallSheet } from '../MenuSheet.tsx';
import { LicencesSheet } from '../settings/LicencesSheet.tsx';
import { SettingsSheet } from '../settings/SettingsSheet.tsx';

interface Sheet {
  readonly title: MessageId;
  readonly Content: ComponentType;
}

const SHEETS: Readonly<Record<SheetName, Sheet>> = {
  menu: { title: 'play.appName', Content: MenuSheet },
  kind: { title: 'sheet.kind', Content: KindSheet },
  daily: { title: 'sheet.daily', Content: DailySheet },
  history: { title: 'sheet.history', Content: HistorySheet },
  learn: { title: 'learn.name', Content: LearnSheet },
  files: { title: 'sheet.files', Content: FilesSheet },
  settings: { title: 'sheet.settings', Content: SettingsSheet },
  licences: { title: 'sheet.licences', Content: LicencesSheet },
  install: { title: 'sheet.install', Content: InstallSheet },
};

export function mountSheets(host: HTMLElement, page: Page): () => void {
  return mount(Sheets, host, page);
}

/** One modal dialog that shows whichever sheet is open. */
function Sheets(): VNode {
  const { navigation, savedGames, notices, pace } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const noticeHost = useRef<HTMLDivElement>(null);
  const name = navigation.sheet ?? 'menu';
  const { title, Content } = SHEETS[name];

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement;
    const close = (): void => navigation.closeSheets();
    // A click on the backdrop has the dialog itself as its target.
    element.addEventListener('click', ({ target }) => target === element && close());
    element.addEventListener('close', close);
    // A phone's Back arrives as a wish to cancel, and goes back one sheet. Escape closes them all.
    element.addEventListener('cancel', (event) => {
      // A file picker's own `cancel` bubbles up to here.
      if (event.target !== element || !navigation.sheetBehind || !event.cancelable) return;
      event.preventDefault();
      navigation.back();
    });
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      close();
    };
    // On the window, since the focus is lost with a control that goes away.
    addEventListener('keydown', closeOnEscape);
    closeByDragging(element, () => pace.peek(), close);
    element.showModal();
    void savedGames.load();
    return () => {
      removeEventListener('keydown', closeOnEscape);
      element.removeEventListener('close', close);
      element.close();
      opener.focus();
      if (document.activeElement !== opener) focusBoard();
    };
  }, [navigation, savedGames, pace]);
  useLayoutEffect(() => heading.current?.focus(), [name]);
  useLayoutEffect(() => showNotices(noticeHost.current as HTMLDivElement, notices), [notices]);

  return (
    <dialog class={`sheet sheet-${name}`} ref={dialog} aria-labelledby="sheet-title">
      <div class="sheet-bar">
        {navigation.sheetBehind && (
          <IconButton
            class="points-along"
            icon={ArrowLeft}
            label={say(navigation.sheetBehind === 'menu' ? 'sheet.backToMenu' : 'play.back')}
            onClick={() => navigation.back()}
          />
        )}
        <h2 id="sheet-title" ref={heading} tabIndex={-1}>
          {say(title)}
        </h2>
        <IconButton icon={X} label={say('sheet.close')} onClick={() => navigation.closeSheets()} />
      </div>
      <div class="sheet-content" key={name}>
        <Content />
      </div>
      <div class="notices" role="alert" ref={noticeHost} />
    </dialog>
  );
}
