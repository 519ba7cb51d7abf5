import type { VNode } from 'preact';
import { Announcer } from './Announcer.tsx';
import { type Page, PageContext, usePage } from './context.ts';
import { lazy } from './lazy.tsx';
import { NoticeStack } from './NoticeStack.tsx';
import { Board } from './play/Board.tsx';
import { Controls } from './play/Controls.tsx';
import { Messages } from './play/Messages.tsx';
import { Scores } from './play/Scores.tsx';
import { TopBar } from './play/TopBar.tsx';

const Sheets = lazy(async () => (await import('./sheets/Sheets.tsx')).Sheets);
const ViewerPanel = lazy(async () => (await import('./viewer/ViewerPanel.tsx')).ViewerPanel);

export function Root({ page }: { page: Page }): VNode {
  return (
    <PageContext.Provider value={page}>
      <Screen />
    </PageContext.Provider>
  );
}

function Screen(): VNode {
  const { viewer, sheet } = usePage();
  return (
    <main class={viewer.value ? 'screen watching' : 'screen'}>
      <h1 class="unseen">Tileslide</h1>
      <TopBar />
      <Scores />
      <Messages />
      <Board />
      {viewer.value ? <ViewerPanel /> : <Controls />}
      {sheet.value ? <Sheets /> : <NoticeStack />}
      <Announcer />
    </main>
  );
}
