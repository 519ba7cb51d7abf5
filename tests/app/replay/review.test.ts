import { expect, it, onTestFinished, vi } from 'vitest';
import { dealFifteen, hintFollower, playFifteen } from '../../../scripts/bench/coachFifteenPlayers.ts';
import { cornerPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { askCoach } from '../../../src/app/coach/client.ts';
import { CoachService } from '../../../src/app/coach/service.ts';
import { reviewOf } from '../../../src/app/replay/review.ts';
import { createFifteenAdviser } from '../../../src/coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../../src/coach/fifteen/solver.ts';
import { recordOf } from '../../../src/engine/record.ts';
import { reviewGame } from '../../../src/modules/coach.ts';
import { openTab } from '../support.ts';

const gameOf = (id, moves) => ({ session: play2048(cornerPlayer, id, { moves }), notes: { id } });

it('two reviews at once each get their own verdicts and summary', async () => {
  const tab = await openTab();
  const games = [gameOf('a', 30), gameOf('b', 60)];
  const reviews = games.map((game) => reviewOf(tab, game));
  await Promise.all(reviews.map(({ finished }) => finished));
  expect(reviews.map(({ moves }) => moves.value.length)).toEqual([30, 60]);
  for (const [index, { moves, summary, state }] of reviews.entries()) {
    const alone = await reviewGame(recordOf(games[index].session, false));
    const costs = (verdicts) => verdicts.map(({ played, loss, isSlip }) => [played, loss, isSlip]);
    expect([state.value, costs(moves.value), summary.value.slips]).toEqual([
      'done',
      costs(alone.moves),
      alone.slips,
    ]);
  }
});

it("a review's turning points are among its own moves, however many batches it took", async () => {
  const review = reviewOf(await openTab(), gameOf('whole'));
  await review.finished;
  const { turningPoints } = review.summary.value;
  expect(turningPoints.length).toBeGreaterThan(1);
  for (const point of turningPoints) expect(review.moves.value).toContain(point);
});

it.each(['shortest', 'columns'])(
  'a Fifteen solved by %s is measured so, whatever the hints are',
  async (method) => {
    const hints = hintFollower(
      createFifteenAdviser(
        createFifteenSolver(() => 0),
        method,
      ),
    );
    const session = playFifteen(dealFifteen(4, 'c'), hints);
    const review = reviewOf(await openTab(), { session, notes: { id: method } });
    await review.finished;
    expect(review.summary.value).toMatchObject({ method, tiles: { wasted: 0 } });
    expect(review.moves.value).toEqual((await reviewGame(recordOf(session, false))).moves);
  },
  30_000,
);

it.each(['done', 'stopped'])('the worker forgets a review that is %s', async (state) => {
  const begin = vi.spyOn(CoachService.prototype, 'beginReview');
  onTestFinished(() => begin.mockRestore());
  const review = reviewOf(await openTab(), gameOf(state, 5));
  if (state === 'stopped') review.cancel();
  await review.finished;
  expect(review.state.value).toBe(state);
  const [[id]] = begin.mock.calls;
  await expect(askCoach((coach) => coach.reviewMore(id))).rejects.toThrow('under way');
});
