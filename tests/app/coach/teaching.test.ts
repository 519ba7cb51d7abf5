import { expect, it, vi } from 'vitest';
import { CoachService } from '../../../src/app/coach/service.ts';
import { obey } from '../../../src/app/commands.ts';
import { habitReportOf, tallyHabits } from '../../../src/app/replay/habitReport.ts';
import { playFromHere } from '../../../src/app/replay/retry.ts';
import { reviewOf } from '../../../src/app/replay/review.ts';
import { watch } from '../../../src/app/replay/watch.ts';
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

it('the next habit comes from games played alone, each tallied once', async () => {
  const tally = vi.spyOn(CoachService.prototype, 'tally');
  const tab = await openTab();
  for (const seed of ['a', 'b', 'helped']) {
    startGame(tab, { size: 4, seed });
    if (seed === 'helped') tab.play.assist();
    playOut(tab);
  }
  expect(habitReportOf(tab)).toBeNull();
  await Promise.all([tallyHabits(tab), tallyHabits(tab)]);
  await settle(tab);
  const later = await openTab();
  await tallyHabits(later);
  expect([habitReportOf(later).next, tally.mock.calls.length]).toEqual(['side', 2]);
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
