import type { VNode } from 'preact';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { moveName } from '../../app/coach/hintWords.ts';
import { headlineOf, isFault, riskOf, wordsOfVerdict } from '../../app/coach/verdictWords.ts';
import type { Practice } from '../../app/practice/practice.ts';
import { directionName, sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import { QuestionPanel } from './QuestionPanel.tsx';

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
  const inGame = verdictInGame.value && wordsOfVerdict(verdictInGame.value, puzzle.grid);
  const { played, detour } = puzzle;
  const headline = detour
    ? say('reason.wasted', { move: moveName(played.direction), count: detour })
    : inGame?.headline;
  const why = sentences(headline && say('practice.inGame', { headline }), inGame?.detail);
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
  // One slide's cost would read as a second figure for the detour.
  if (verdict.value && detour) return [say('practice.wrong'), riskOf(verdict.value, puzzle.grid)];
  if (verdict.value)
    return [
      say('practice.wrong'),
      isFault(verdict.value)
        ? sentences(
            say('reason.sentence', { headline: headlineOf(verdict.value, puzzle.grid) }),
            riskOf(verdict.value, puzzle.grid),
          )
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
  const [headline, detail] = wordsOf(practice);
  return <QuestionPanel class="practice" questions={practice} words={{ headline, detail }} />;
}
