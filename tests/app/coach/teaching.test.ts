import { expect, it, vi } from 'vitest';
import { studentOf } from '../../../scripts/bench/students.ts';
import { Random } from '../../../scripts/train/random.ts';
import { CoachService } from '../../../src/app/coach/service.ts';
import { obey } from '../../../src/app/commands.ts';
import { homeOf } from '../../../src/app/lessons/learn.ts';
import { habitReportOf, tallyHabits } from '../../../src/app/replay/habitReport.ts';
import { playFromHere } from '../../../src/app/replay/retry.ts';
import { reviewOf } from '../../../src/app/replay/review.ts';
import { watch } from '../../../src/app/replay/watch.ts';
import { solveShown } from '../../../src/app/solver/open.ts';
import { HOMES } from '../../../src/coach/2048/corner/home.ts';
import { grid } from '../../support/grids.ts';
import { openTab, playMoves, playOut, sessionOf, settle, startGame } from '../support.ts';

const gameOf = ({ play }) => ({ session: play.game.value.session, notes: play.notes.value });
const hintOf = (tab) => vi.waitUntil(() => tab.coaching.hint.value, { timeout: 20_000, interval: 2 });

it.each(['2048', 'fifteen'])(
  'hints stay on in %s, past a sheet, until they are turned off or the game is left',
  async (game) => {
    const tab = await openTab();
    startGame(tab, { game, size: 4 });
    obey(tab, 'hint');
    await hintOf(tab);
    tab.coaching.staysOn.value = true;
    for (let move = 0; move < 3; move++) obey(tab, (await hintOf(tab)).direction);
    tab.navigation.openSheet('menu');
    tab.navigation.back();
    const { direction } = await hintOf(tab);
    obey(tab, 'hint');
    obey(tab, direction);
    expect([sessionOf(tab).length, tab.coaching.state.value, tab.coaching.hint.value]).toEqual([
      4,
      'resting',
      null,
    ]);

    tab.coaching.staysOn.value = true;
    startGame(tab, { game, size: 4, seed: 'next' });
    playMoves(tab, 1);
    expect(tab.coaching.state.value).toBe('resting');
  },
);

it("habits come from a game's own moves, around an Undo or a hint too, and each game is tallied once", async () => {
  const tally = vi.spyOn(CoachService.prototype, 'tally');
  const tab = await openTab();
  for (const help of ['none', 'undo', 'hint']) {
    startGame(tab, { size: 4, seed: help });
    playMoves(tab, 40);
    if (help === 'undo') tab.play.undo();
    if (help === 'hint') tab.play.assist('hint');
    playOut(tab);
  }
  expect(habitReportOf(tab)).toBeNull();
  await Promise.all([tallyHabits(tab), tallyHabits(tab)]);
  await settle(tab);
  const later = await openTab();
  await tallyHabits(later);
  expect(habitReportOf(later).next).toBe('side');
  expect(tally.mock.calls.map(([, , , { choices }]) => [...choices])).toEqual([[], [], [[40, null]]]);
});

it('a game that was won and then restarted counts, and gives the next its home', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4, target: 128 });
  const student = studentOf(['side', 'corner'], HOMES[3], new Random(1));
  while (!sessionOf(tab).hasWon) obey(tab, student(sessionOf(tab).grid));
  tab.play.restart();
  await tallyHabits(tab);
  expect(habitReportOf(tab).habits[0].chances).toBeGreaterThan(20);
  startGame(tab, { size: 4, seed: 'next' });
  obey(tab, 'hint');
  expect([(await hintOf(tab)).home, homeOf(tab)]).toEqual([HOMES[3], HOMES[3]]);
});

it('a review finds best the hints of a player who keeps no side', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playMoves(tab, 60);
  for (let move = 0; move < 8; move++) {
    obey(tab, 'hint');
    obey(tab, (await hintOf(tab)).direction);
  }
  const review = reviewOf(tab, gameOf(tab));
  await review.finished;
  const [own, ...hinted] = review.moves.value.slice(59);
  expect([own.keepsHome, hinted.map(({ grade }) => grade)]).toEqual([false, Array(8).fill('best')]);
});

it("the solver, opened from a game, gives that game's hint", async () => {
  const tab = await openTab();
  const board = grid('256 4 0 0/4 8 4 2/4 4 0 0/0 0 0 0');
  const firstFor = async (home) => {
    await solveShown(tab, { header: { game: '2048', size: 4 }, grid: board }, { method: 'corner', home });
    return (await vi.waitUntil(() => tab.navigation.activity.advice, 20_000)).hint.direction;
  };
  expect([await firstFor(HOMES[0]), await firstFor(HOMES[4])].sort()).toEqual(['left', 'up']);
});

it("a retry's review sums up its own moves alone", async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playOut(tab);
  const viewer = watch(tab, gameOf(tab));
  const takenOver = sessionOf(tab).length - 2;
  viewer.seek(takenOver);
  await playFromHere(tab, viewer);
  playOut(tab, ['up', 'left', 'right', 'down']);
  const review = reviewOf(tab, gameOf(tab));
  await review.finished;
  const graded = Object.values(review.summary.value.counts).reduce((sum, count) => sum + count);
  expect(graded).toBe(sessionOf(tab).length - takenOver);
});

it('a retry that goes back past its start owns the moves that it plays from there', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playOut(tab);
  const viewer = watch(tab, gameOf(tab));
  viewer.seek(10);
  await playFromHere(tab, viewer);
  for (let move = 0; move < 4; move++) tab.play.undo();
  expect([sessionOf(tab).cursor, gameOf(tab).notes.movesTakenOver]).toEqual([6, 10]);
  playOut(tab, ['up', 'left', 'right', 'down']);
  expect(gameOf(tab).notes.movesTakenOver).toBe(6);
});
