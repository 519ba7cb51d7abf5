import { expect, it } from 'vitest';
import { studentOf } from '../../../scripts/bench/students.ts';
import { Random } from '../../../scripts/train/random.ts';
import { obey } from '../../../src/app/commands.ts';
import { nextStep, takeStep } from '../../../src/app/lessons/path.ts';
import { habitReportOf, tallyHabits } from '../../../src/app/replay/habitReport.ts';
import { achievementsOf } from '../../../src/app/results/achievements.ts';
import { FIRST_HOME } from '../../../src/coach/2048/corner/homeFinder.ts';
import { solveByRows } from '../../../src/coach/fifteen/byRows.ts';
import { summaryOf } from '../../../src/storage/savedGame.ts';
import { grid } from '../../support/grids.ts';
import { openTab, playOut, sessionOf, startGame } from '../support.ts';

const soon = () => new Promise((resolve) => setTimeout(resolve, 3));
const newsOf = (tab) =>
  achievementsOf(summaryOf({ session: sessionOf(tab), notes: tab.play.notes.value }), tab).news;

function stepOf(tab, game = '2048') {
  const { kind, lesson, habit, size } = nextStep(tab, game);
  return [kind, lesson?.id ?? habit ?? size];
}

async function finishLesson(tab, key) {
  await soon();
  tab.progress.set(`lesson/${key}`, { at: Date.now() });
  await soon();
}

async function play(tab, seed, habits, isHelped) {
  startGame(tab, { size: 4, seed });
  if (isHelped) tab.play.assist();
  const student = studentOf(habits, FIRST_HOME, new Random(1));
  while (sessionOf(tab).canMove) obey(tab, student(sessionOf(tab).grid));
  await tallyHabits(tab);
}

it('leads from a lesson through coached games to a game alone, and on to the next habit', async () => {
  const tab = await openTab();
  expect(stepOf(tab)).toEqual(['lesson', 'side']);
  await play(tab, 'a', []);
  expect(stepOf(tab)).toEqual(['lesson', 'side']);
  await finishLesson(tab, '2048/side');
  expect(stepOf(tab)).toEqual(['coached', 'side']);
  await play(tab, 'b', [], true);
  expect(stepOf(tab)).toEqual(['coached', 'side']);
  await play(tab, 'c', ['side'], true);
  expect(stepOf(tab)).toEqual(['alone', 'side']);
  await play(tab, 'd', ['side']);
  expect(stepOf(tab)).toEqual(['lesson', expect.stringMatching(/corner|ahead|trap/)]);
});

it('does not teach a habit that the game just played has kept throughout', async () => {
  const tab = await openTab();
  await play(tab, 'a', []);
  await play(tab, 'e', ['side', 'corner', 'ahead']);
  expect(habitReportOf(tab).habits[0]).toMatchObject({ name: 'side', status: 'kept' });
  expect(stepOf(tab)).not.toContain('side');
});

it('points a player who lacks no habit and loses to the coach', async () => {
  const tab = await openTab();
  await finishLesson(tab, '2048/side');
  startGame(tab, { size: 4, board: grid('8 16 32 64/16 32 64 128/32 64 128 256/128 256 0 0') });
  playOut(tab);
  await tallyHabits(tab);
  expect(stepOf(tab)).toEqual(['coached', 4]);
  await takeStep(tab, nextStep(tab, '2048'));
  expect([tab.coached.isOn.value, sessionOf(tab).status, sessionOf(tab).length]).toEqual([
    true,
    'playing',
    0,
  ]);
});

it.each([
  [true, 1024, ['alone', 'side']],
  [false, 1024, ['lesson', 'to4096']],
])('greets a first win, with help %s, and goes on from it', async (isHelped, tile, step) => {
  const tab = await openTab();
  await finishLesson(tab, '2048/side');
  startGame(tab, { size: 4, board: grid(`${tile} ${tile} 8 16/0 0 0 0/0 0 0 0/0 0 0 0`) });
  if (isHelped) tab.play.assist();
  obey(tab, 'left');
  expect(tab.standings.isFirstWin.value).toBe(true);
  playOut(tab);
  await tallyHabits(tab);
  expect([newsOf(tab), stepOf(tab)]).toEqual([expect.stringMatching(/^Your first 2048/), step]);
});

it("leads from Fifteen's last lesson to a coached 3×3, a coached 4×4 and one alone", async () => {
  const tab = await openTab();
  await finishLesson(tab, 'fifteen/tile');
  expect(stepOf(tab, 'fifteen')).toEqual(['lesson', 'row']);
  await finishLesson(tab, 'fifteen/lastRows');
  for (const step of [
    ['coached', 3],
    ['coached', 4],
    ['alone', 4],
  ]) {
    expect(stepOf(tab, 'fifteen')).toEqual(step);
    await takeStep(tab, nextStep(tab, 'fifteen'));
    for (const direction of solveByRows(sessionOf(tab).grid.flat())) obey(tab, direction);
    await expect.poll(() => sessionOf(tab).hasWon).toBe(true);
    expect(!!sessionOf(tab).header.assisted).toBe(step[0] === 'coached');
    await soon();
  }
  expect([newsOf(tab), stepOf(tab, 'fifteen')]).toEqual([
    'Solved, by yourself · New best',
    ['lesson', 'row'],
  ]);
});
