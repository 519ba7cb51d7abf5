import { expose } from 'comlink';
import { beforeEach, expect, it, vi } from 'vitest';
import { askCoach } from '../../../src/app/coach/client.ts';
import { parOf } from '../../../src/app/coach/par.ts';
import { CoachService } from '../../../src/app/coach/service.ts';
import { Review } from '../../../src/app/replay/review.ts';
import { editAfresh, playFrom, solve } from '../../../src/app/solver/open.ts';
import { grid } from '../../support/grids.ts';
import { noticesOf, openTab, playMoves, sessionOf, startGame } from '../support.ts';

const HARD = { game: '2048', grid: grid('64 32 16 0/8 4 0 0/2 0 0 0/0 0 0 2') };
const until = (isSo) => vi.waitUntil(isSo, { timeout: 10_000, interval: 5 });
let isHard = true;
let busy = null;

/** Once it is asked about the hard board it says nothing more, like a worker in a long search. */
function workerThatGetsBusy() {
  const { port1, port2 } = new MessageChannel();
  const worker = Object.assign(port1, {
    terminate() {
      if (busy === worker) busy = null;
      port1.close();
    },
  });
  port2.addEventListener('message', (event) => {
    if (isHard && JSON.stringify(event.data).includes(JSON.stringify(HARD.grid))) busy = worker;
    if (busy === worker) event.stopImmediatePropagation();
  });
  expose(new CoachService(), port2);
  return worker;
}

beforeEach(() => {
  isHard = true;
  vi.stubGlobal('Worker', workerThatGetsBusy);
});

async function tabAtHardBoard(isCoached = false) {
  const tab = await openTab();
  tab.settings.set('coached', isCoached);
  playFrom(tab, HARD);
  return tab;
}

it.each([
  ['cancelled', (tab) => tab.coaching.toggleHint()],
  ['left for another game', (tab) => startGame(tab)],
  ['left for the menu', (tab) => tab.navigation.openSheet('menu')],
])('a long hint ends, without a word, when it is %s', async (_, leave) => {
  const tab = await tabAtHardBoard();
  const hinting = tab.coaching.toggleHint();
  await until(() => busy);
  leave(tab);
  await hinting;
  expect([busy, noticesOf(tab), tab.coaching.state.value]).toEqual([null, [], 'resting']);
});

it.each([
  ['turned off', (tab) => tab.settings.set('coached', false), (tab) => tab.settings.set('coached', true)],
  ['covered', editAfresh, (tab) => tab.navigation.back()],
])('a coached game ends its long question when %s, and asks again on return', async (_, leave, comeBack) => {
  const tab = await tabAtHardBoard(true);
  await until(() => busy);
  leave(tab);
  await until(() => !busy);
  isHard = false;
  comeBack(tab);
  await until(() => tab.coached.outlook.value);
  expect(tab.coached.trouble.value).toBeNull();
});

it('Back from the solver ends its long question', async () => {
  const tab = await openTab();
  solve(tab, HARD);
  await until(() => busy);
  tab.navigation.back();
  await until(() => !busy);
  expect(noticesOf(tab)).toEqual([]);
});

it('a review, a tally and a par get their answers although their worker is ended', async () => {
  const tab = await openTab();
  startGame(tab, { size: 4 });
  playMoves(tab, 12);
  const game = { session: sessionOf(tab), notes: tab.play.notes.value };
  const { header, opening, line } = game.session;
  const askTally = () => askCoach((coach) => coach.tally(header, opening, line.segments));
  const undisturbed = new Review(game, {});
  await undisturbed.finished;

  // Each batch is one move, so that the review is under way.
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const review = new Review(game, {});
  await new Promise((resolve) => review.moves.subscribe((moves) => moves.length > 2 && resolve()));
  const leaving = new AbortController();
  const left = askCoach((coach) => coach.evaluate(HARD.game, HARD.grid), leaving.signal);
  const [tally, par] = [askTally(), parOf('2048', '2026-01-01')];
  await until(() => busy);
  clock.mockRestore();
  expect(review.state.value).toBe('working');
  leaving.abort();
  await expect(left).rejects.toThrow('aborted');
  await review.finished;
  expect(review.moves.value).toEqual(undisturbed.moves.value);
  expect([await tally, await par]).toEqual([await askTally(), expect.any(Number)]);
}, 30_000);

it('a question that only waits is left to its worker, so that a download goes on', async () => {
  const answer = new Promise((resolve) => setTimeout(resolve, 900, 'arrived'));
  const leaving = new AbortController();
  const asked = askCoach(() => answer, leaving.signal);
  leaving.abort();
  expect(await asked).toBe('arrived');
});
