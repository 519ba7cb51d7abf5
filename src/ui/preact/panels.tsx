import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Preview } from '../../app/coached/preview.ts';
import { LessonRun } from '../../app/lessons/lessonRun.ts';
import { Practice } from '../../app/practice/practice.ts';
import { Moment } from '../../app/replay/moment.ts';
import { Summary } from '../../app/replay/summary.ts';
import { Viewer } from '../../app/replay/viewer.ts';
import { Editor } from '../../app/solver/editor.ts';
import { Solver } from '../../app/solver/solver.ts';
import type { Page } from '../page.ts';
import { find, focusBoard } from '../plain/bind.ts';
import { mount, usePage } from './context.tsx';
import { Ending } from './Ending.tsx';
import { LessonPanel } from './LessonPanel.tsx';
import { PracticePanel } from './PracticePanel.tsx';
import { EditorPanel } from './solver/EditorPanel.tsx';
import { SolverPanel } from './solver/SolverPanel.tsx';
import { MomentPanel } from './viewer/MomentPanel.tsx';
import { SummaryPanel } from './viewer/SummaryPanel.tsx';
import { ViewerPanel } from './viewer/ViewerPanel.tsx';
import '../styles/prose.css';
import '../styles/panel.css';
import '../styles/viewer.css';
import '../styles/review.css';
import '../styles/ending.css';
import '../styles/solver.css';
import { say } from '../../text/words.ts';
import { TextButton } from './buttons.tsx';

export function mountEnding(host: HTMLElement, page: Page): () => void {
  return mount(Ending, host, page);
}

export function mountPanel(host: HTMLElement, page: Page): () => void {
  return mount(Panel, host, page);
}

/** What takes the place of the buttons in every activity but playing. */
function Panel(): VNode | null {
  const { navigation } = usePage();
  const { activity } = navigation;
  useLayoutEffect(() => {
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || navigation.sheet) return;
      // Or the same key would close the sheet that this leads back to.
      event.preventDefault();
      navigation.back();
    };
    addEventListener('keydown', closeOnEscape);
    // The button that opened the panel is gone, and so will be the one that closes it. A link has no such button.
    if (!activity.address || document.activeElement !== document.body) focusBoard();
    return () => {
      removeEventListener('keydown', closeOnEscape);
      focusBoard();
    };
  }, [navigation, activity]);
  // These two lay the whole screen out anew, and the oldest Firefox has no `:has()` to tell.
  useLayoutEffect(() => {
    const { classList } = find(document, '.screen');
    classList.toggle('paged', activity instanceof Summary);
    classList.toggle('editing', activity instanceof Editor);
    return () => classList.remove('paged', 'editing');
  }, [activity]);
  if (activity instanceof Summary) return <SummaryPanel summary={activity} />;
  if (activity instanceof Moment) return <MomentPanel moment={activity} />;
  if (activity instanceof Viewer) return <ViewerPanel viewer={activity} />;
  if (activity instanceof Practice) return <PracticePanel practice={activity} />;
  if (activity instanceof LessonRun) return <LessonPanel run={activity} />;
  if (activity instanceof Editor) return <EditorPanel editor={activity} />;
  if (activity instanceof Solver) return <SolverPanel solver={activity} />;
  if (activity instanceof Preview) return <PreviewPanel preview={activity} />;
  return null;
}

function PreviewPanel({ preview }: { preview: Preview }): VNode {
  const { headline, detail } = preview.remark.words();
  return (
    <section class="panel preview" aria-label={preview.title?.text}>
      <p class="coach-words" role="status">
        {!preview.remark.marks.played && <strong>{headline}</strong>} <span>{detail}</span>
      </p>
      <div class="actions">
        <TextButton isPrimary label={say('coached.backToGame')} onClick={() => preview.obey()} />
      </div>
    </section>
  );
}
