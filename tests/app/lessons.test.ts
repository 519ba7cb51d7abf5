import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { obey } from '../../src/app/commands.ts';
import { backUp } from '../../src/app/files/backUp.ts';
import { open } from '../../src/app/files/open.ts';
import { courseOf, isDone, labelOfNext, learnHabit, nextLesson, runOf } from '../../src/app/lessons/learn.ts';
import { LessonRun } from '../../src/app/lessons/lessonRun.ts';
import { tallyHabits } from '../../src/app/replay/habitReport.ts';
import { HOMES } from '../../src/coach/2048/corner/home.ts';
import { newDevice, openTab, playMoves, playOut, sessionOf, startGame, stateOf } from './support.ts';

const LESSONS = ['2048', 'fifteen']
  .map(courseOf)
  .flatMap((course) => course.lessons.map((lesson) => [`${course.game} ${lesson.id}`, course, lesson]));

function winEveryLevel(tab, run) {
  while (run.state.value !== 'done') {
    run.showAnswer();
    for (let moves = 0; moves < 60 && run.state.value === 'asking'; moves++) obey(tab, run.marks.better);
    expect(run.state.value).toBe('right');
    run.next();
  }
}

it.each(LESSONS)(
  '%s is done by its answers, touches no game, and travels in a backup',
  async (_, course, lesson) => {
    const tab = await openTab();
    startGame(tab, { size: 4 });
    playMoves(tab, 5);
    const kept = () => structuredClone([stateOf(sessionOf(tab)), sessionOf(tab).header, tab.results.all]);
    const before = kept();
    const run = runOf(tab, course, lesson);
    tab.navigation.open(run);
    winEveryLevel(tab, run);
    expect(kept()).toEqual(before);

    const { text } = await backUp(tab);
    newDevice();
    const other = await openTab();
    await open(other, text, 'backup');
    expect(course.lessons.filter((each) => isDone(other, course, each))).toEqual([lesson]);
  },
);

it('a lesson that is passed over is not done', async () => {
  const tab = await openTab();
  const course = courseOf('fifteen');
  const run = runOf(tab, course, course.lessons[0]);
  while (run.state.value !== 'done') run.next();
  expect(nextLesson(tab, course)).toBe(course.lessons[0]);
});

it('the next lesson is the first not done, unless the games show a habit to be lacking', async () => {
  const tab = await openTab();
  const course = courseOf('2048');
  learnHabit(tab, 'side');
  winEveryLevel(tab, tab.navigation.activity);
  tab.navigation.back();
  expect(nextLesson(tab, course).id).toBe('corner');
  expect(labelOfNext(tab, course)).toBe('learn.next');
  startGame(tab, { size: 4, seed: 'loop' });
  playOut(tab);
  await tallyHabits(tab);
  expect(nextLesson(tab, course).id).toBe('side');
  expect(labelOfNext(tab, course)).toBe('learn.repeat');
});

it('with every lesson done, none is called the next', async () => {
  const tab = await openTab();
  const course = courseOf('fifteen');
  for (const lesson of course.lessons) {
    const run = runOf(tab, course, lesson);
    tab.navigation.open(run);
    winEveryLevel(tab, run);
  }
  expect(labelOfNext(tab, course)).toBe('learn.allDone');
});

describe('after a wrong move', () => {
  function begin(game, index) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    return new LessonRun(courseOf(game).lessons[index], HOMES[0], () => {});
  }

  it('the task is back with the board, and the failure below it', () => {
    const run = begin('2048', 0);
    const task = run.guidance.words.headline;
    run.obey('down');
    const { headline, detail } = run.guidance.words;
    expect(headline).toBe('Down pulled your 64 away from your side');
    vi.runAllTimers();
    expect(run.guidance.words).toMatchObject({ headline: task, detail: `${headline}. ${detail}` });
    expect(run.state.value).toBe('wrong');
  });

  it('a quick move only sets the board out again', () => {
    const run = begin('2048', 0);
    const start = run.shown.getState();
    run.obey('down');
    run.obey('up');
    expect([run.shown.getState(), run.state.value]).toEqual([start, 'wrong']);
    run.obey('up');
    expect(run.state.value).toBe('right');
  });

  it.each([
    ['waiting', () => vi.runAllTimers()],
    ['the move back', (run) => run.obey('up')],
    ['a tap', (run) => run.obey({ tap: [4, 4] })],
    ['undo', (run) => run.obey('undo')],
    ['the answer', (run) => run.showAnswer()],
  ])('Fifteen keeps the moves before it, through %s', (_, goOn) => {
    const run = begin('fifteen', 2);
    run.obey('left');
    run.obey('left');
    const reached = run.shown.getState();
    run.obey('down');
    expect(run.guidance.words.headline).toBe('7 was already home');
    goOn(run);
    vi.runAllTimers();
    expect(run.shown.getState()).toEqual(reached);
    expect(run.guidance.words.headline).toBe('Put 9 to the right of 13');
  });
});
