import type { ReadonlySignal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Activity } from '../../app/activity.ts';
import type { Words } from '../../app/coach/hintWords.ts';
import { say } from '../../text/words.ts';
import { focusBoard } from '../plain/bind.ts';
import { TextButton } from './buttons.tsx';
import { usePage } from './context.tsx';

/** An activity that poses positions one after another. */
interface Questions extends Activity {
  readonly state: ReadonlySignal<'asking' | 'right' | 'wrong' | 'done'>;
  readonly isAnswerShown: ReadonlySignal<boolean>;
  showAnswer(): void;
  next(): void;
}

interface Props {
  readonly class: string;
  readonly questions: Questions;
  readonly words: Words;
  /** Where to go once it is done. */
  readonly onward?: { readonly label: string; go(): unknown };
}

export function QuestionPanel({
  class: name,
  questions,
  words: { label, headline, detail },
  onward,
}: Props): VNode {
  const { navigation } = usePage();
  const { title, isAnswerShown } = questions;
  const state = questions.state.value;
  const isAnswered = state === 'right' || state === 'done';
  const panel = useRef<HTMLElement>(null);
  // Enter then goes on, and the arrow keys work wherever the focus is.
  useEffect(() => {
    if (isAnswered) panel.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [isAnswered, state]);
  // New words are read from their start.
  useEffect(() => panel.current?.scrollTo(0, 0), [headline, title?.aside]);
  return (
    <section
      class={`panel question ${name}`}
      ref={panel}
      data-state={state}
      data-answer-shown={isAnswerShown.value}
      aria-label={title?.text}
    >
      <div class="coach-words" role="status">
        {/* So that each position is announced, and a double tap on Next passes only one. */}
        <small class="unseen">{title?.aside}</small>
        {label && <small>{label}</small>} <strong>{headline}</strong> <span>{detail}</span>
      </div>
      <div class="actions">
        {state === 'done' ? (
          <>
            <TextButton
              isPrimary={!onward}
              label={say('practice.finish')}
              onClick={() => navigation.back()}
            />
            {onward && <TextButton isPrimary label={onward.label} onClick={onward.go} />}
          </>
        ) : (
          <>
            <TextButton
              label={say('practice.show')}
              isOff={isAnswered || isAnswerShown.value}
              onClick={() => questions.showAnswer()}
            />
            <TextButton
              isPrimary={isAnswered}
              label={say('practice.next')}
              onClick={() => {
                questions.next();
                // Or a second Enter would pass over the new position.
                focusBoard();
              }}
            />
          </>
        )}
      </div>
    </section>
  );
}
