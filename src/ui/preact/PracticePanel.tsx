import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { headlineOf, riskOf, wordsOfVerdict } from '../../app/coach/verdictWords.ts';
import type { Practice } from '../../app/practice/practice.ts';
import { isMarkedDown } from '../../coach/review.ts';
import { directionName, sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import { TextButton } from './buttons.tsx';
import { usePage } from './context.tsx';

/** A verdict in a few words, and the reasons for it. */
function wordsOf(practice: Practice): readonly [string, string] {
  const { state, verdict, verdictInGame, isAnswerShown, solved, puzzles, puzzle } = practice;
  if (state.value === 'done') {
    const missed = puzzles.length - solved.value;
    return [
      say('practice.done', { solved: solved.value, count: puzzles.length }),
      missed > 0 ? say('practice.comeBack', { count: missed }) : '',
    ];
  }
  const inGame = verdictInGame.value && wordsOfVerdict(verdictInGame.value);
  const why = inGame ? sentences(say('practice.inGame', { headline: inGame.headline }), inGame.detail) : '';
  if (state.value === 'right') {
    return [
      say(
        verdict.value?.played === puzzle.better || !verdict.value?.better
          ? 'practice.right'
          : 'practice.nearly',
      ),
      why,
    ];
  }
  if (isAnswerShown.value) return [say('practice.answer', { direction: directionName(puzzle.better) }), why];
  if (verdict.value)
    return [
      say('practice.wrong'),
      isMarkedDown(verdict.value)
        ? sentences(say('reason.sentence', { headline: headlineOf(verdict.value) }), riskOf(verdict.value))
        : '',
    ];
  return [
    say('practice.ask'),
    isCoachDownloading.value
      ? say('coach.downloading')
      : say('practice.played', { direction: directionName(puzzle.played.direction) }),
  ];
}

export function PracticePanel({ practice }: { practice: Practice }): VNode {
  const page = usePage();
  const state = practice.state.value;
  const isAnswered = state === 'right' || state === 'done';
  const [verdict, why] = wordsOf(practice);
  const buttons = useRef<HTMLDivElement>(null);
  // Enter then goes on, and the arrow keys work wherever the focus is.
  useEffect(() => {
    if (isAnswered) buttons.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [isAnswered, state]);
  // New words are read from their start.
  useEffect(() => buttons.current?.parentElement?.scrollTo(0, 0), [verdict, practice.index.value]);
  return (
    <section
      class="panel practice"
      data-state={state}
      data-answer-shown={practice.isAnswerShown.value}
      aria-label={say('sheet.practice')}
    >
      <div class="coach-words" role="status">
        {/* So that each position is announced, and a double tap on Next passes only one. */}
        <small class="unseen">{practice.title?.aside}</small>
        <strong>{verdict}</strong>
        <span>{why}</span>
      </div>
      <div class="actions" ref={buttons}>
        {state === 'done' ? (
          <TextButton isPrimary label={say('practice.finish')} onClick={() => page.navigation.back()} />
        ) : (
          <>
            <TextButton
              label={say('practice.show')}
              isOff={isAnswered || practice.isAnswerShown.value}
              onClick={() => practice.showAnswer()}
            />
            <TextButton
              isPrimary={isAnswered || practice.isAnswerShown.value}
              label={say('practice.next')}
              onClick={() => practice.next()}
            />
          </>
        )}
      </div>
    </section>
  );
}
