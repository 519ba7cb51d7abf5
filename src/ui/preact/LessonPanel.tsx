import type { VNode } from 'preact';
import type { Words } from '../../app/coach/hintWords.ts';
import type { LessonRun } from '../../app/lessons/lessonRun.ts';
import { nextStep, takeStep } from '../../app/lessons/path.ts';
import { titleOf } from '../../app/lessons/stepWords.ts';
import { say } from '../../text/words.ts';
import { usePage } from './context.tsx';
import { QuestionPanel } from './QuestionPanel.tsx';

function wordsOf(run: LessonRun): Words {
  if (run.state.value === 'wrong') return { ...run.guidance.words, label: say('learn.again') };
  if (run.state.value !== 'done') return run.guidance.words;
  if (run.isAllWon) return { headline: say('learn.done'), detail: say(run.lesson.about) };
  return { headline: say('learn.partly', run.tally), detail: say('learn.winAll') };
}

export function LessonPanel({ run }: { run: LessonRun }): VNode {
  const page = usePage();
  const step = nextStep(page, run.shown.session.header.game);
  const onward = run.isAllWon
    ? { label: titleOf(step), go: () => takeStep(page, step) }
    : { label: say('learn.skipped'), go: () => run.playSkipped() };
  return <QuestionPanel class="lesson" questions={run} words={wordsOf(run)} onward={onward} />;
}
