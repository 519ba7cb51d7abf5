import { expect, it } from 'vitest';
import { obey } from '../../src/app/commands.ts';
import { backUp } from '../../src/app/files/backUp.ts';
import { open } from '../../src/app/files/open.ts';
import { courseOf, isDone, learnHabit, nextLesson, runOf } from '../../src/app/lessons/learn.ts';
import { tallyHabits } from '../../src/app/replay/habitReport.ts';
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
  startGame(tab, { size: 4, seed: 'loop' });
  playOut(tab);
  await tallyHabits(tab);
  expect(nextLesson(tab, course).id).toBe('side');
});
