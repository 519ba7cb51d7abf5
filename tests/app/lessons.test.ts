import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { obey } from '../../src/app/commands.ts';
import { backUp } from '../../src/app/files/backUp.ts';
import { open } from '../../src/app/files/open.ts';
import { courseOf, isDone, runOf } from '../../src/app/lessons/learn.ts';
import { LessonRun } from '../../src/app/lessons/lessonRun.ts';
import { nextStep } from '../../src/app/lessons/path.ts';
import { HOMES } from '../../src/coach/2048/corner/home.ts';
import { newDevice, openTab, playMoves, sessionOf, startGame, stateOf } from './support.ts';

const LESSONS = ['2048', 'fifteen']
  .map(courseOf)
  .flatMap((course) => course.lessons.map((lesson) => [`${course.game} ${lesson.id}`, course, lesson]));

function winLevel(tab, run) {
  run.showAnswer();
  for (let moves = 0; moves < 60 && run.state.value === 'asking'; moves++) obey(tab, run.marks.better);
  expect(run.state.value).toBe('right');
}

function winEveryLevel(tab, run) {
  while (run.state.value !== 'done') {
    winLevel(tab, run);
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
  expect(nextStep(tab, 'fifteen').lesson).toBe(course.lessons[0]);
});

describe('a lesson with skipped levels', () => {
  async function winTheMiddle() {
    const tab = await openTab();
    const course = courseOf('2048');
    const start = () => {
      tab.navigation.open(runOf(tab, course, course.lessons[0]));
      return tab.navigation.activity;
    };
    const run = start();
    run.next();
    winLevel(tab, run);
    return { tab, run, start, isTicked: () => isDone(tab, course, course.lessons[0]) };
  }

  it('offers those alone at its end', async () => {
    const { run } = await winTheMiddle();
    run.next();
    run.next();
    expect([run.state.value, run.tally]).toEqual(['done', { won: 1, count: 3 }]);
    run.playSkipped();
    expect([run.state.value, run.title.aside]).toEqual(['asking', '1 of 3']);
    run.next();
    expect(run.title.aside).toBe('3 of 3');
  });

  it('opens at the first that is not won, and from the first again once it is done', async () => {
    const { tab, start, isTicked } = await winTheMiddle();
    winLevel(tab, start());
    expect(isTicked()).toBe(false);
    const last = start();
    expect(last.title.aside).toBe('3 of 3');
    winLevel(tab, last);
    expect(isTicked()).toBe(true);
    const again = start();
    expect(again.title.aside).toBe('1 of 3');
    again.next();
    expect(again.title.aside).toBe('2 of 3');
  });
});

function begin(game, index, isWon = () => false) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  return new LessonRun(courseOf(game).lessons[index], HOMES[0], { isWon, onWon() {}, onAllWon() {} });
}

describe("Fifteen's example", () => {
  const firstLevelOf = ({ lesson }) => lesson.levels()[0].setup.grid;

  it.each([
    [0, ['Bring 1 home', '1 is home']],
    [1, ['Park 4 in 3’s place', 'Put 3 below 4', 'Turn 4 and 3 in', 'The row is done']],
    [2, ['Park 13 in 9’s place', 'Put 9 to the right of 13', 'Turn 13 and 9 in', 'The column is done']],
  ])('of lesson %i plays the whole trick, wins nothing, and leads to the first level', (index, steps) => {
    const run = begin('fifteen', index);
    const said = new Set();
    while (vi.getTimerCount() > 0) {
      said.add(run.guidance.words.headline);
      expect(run.state.value).toBe('asking');
      vi.advanceTimersToNextTimer();
    }
    expect([...said]).toEqual(['Watch first', ...steps]);
    expect([run.shown.getState(), run.tally.won]).toEqual([firstLevelOf(run), 0]);
    expect(run.guidance.words.label).toBe('Your turn');
  });

  it.each([
    ['a swipe', (run) => run.obey('up')],
    ['a tap', (run) => run.obey({ tap: [1, 2] })],
    ['Next', (run) => run.next()],
    ['the answer', (run) => run.showAnswer()],
    ['leaving', (run) => run.close()],
  ])('is cut short by %s, which makes no move', (_, cut) => {
    const run = begin('fifteen', 0);
    vi.advanceTimersByTime(6000);
    expect(run.shown.getState()).not.toEqual(firstLevelOf(run));
    cut(run);
    expect([run.shown.getState(), run.title.aside, vi.getTimerCount()]).toEqual([
      firstLevelOf(run),
      '1 of 4',
      0,
    ]);
  });

  it('leaves the first level to a player who swipes at once', () => {
    const run = begin('fifteen', 0);
    expect(run.shown.getState()).toEqual(firstLevelOf(run));
    run.obey('up');
    expect([run.shown.session.cursor, vi.getTimerCount()]).toEqual([1, 0]);
  });

  it('is not shown before a later level', () => {
    const run = begin('fifteen', 0, (level) => level === 1);
    expect([run.title.aside, vi.getTimerCount()]).toEqual(['2 of 4', 0]);
  });
});

describe('after a wrong move', () => {
  it('the task and its tip are back with the board, with a line on the failure', () => {
    const run = begin('2048', 0);
    const { headline: task, detail: tip } = run.guidance.words;
    run.obey('down');
    const { headline } = run.guidance.words;
    expect(headline).toBe('Down pulled your 64 away from your side');
    vi.runAllTimers();
    expect(run.guidance.words).toMatchObject({ headline: task, detail: `${headline}. ${tip}` });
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
