import { describe, expect, it } from 'vitest';
import {
  coachPlayer,
  cornerPlayer,
  hobbyistPlayer,
  play2048,
  randomPlayer,
} from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { create2048Adviser } from '../../../src/coach/2048/adviser.ts';
import { create2048Coach } from '../../../src/coach/2048/coach.ts';
import { parOf2048 } from '../../../src/coach/2048/par.ts';
import { summariseReview } from '../../../src/coach/gameReview.ts';
import { isMarkedDown } from '../../../src/coach/review.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';
import { grid } from '../../support/grids.ts';
import { play } from '../../support/play.ts';

const networks = await loadNetworks();
const adviser = create2048Adviser(networks);
const withoutBig = create2048Adviser({ ...networks, big: null });
const review = (session) => [...adviser.review(session)];
const NEEDLESS_LOSS = '8 16 32 64/16 32 64 128/32 64 128 256/128 256 8 0';

describe('a 2048 review', () => {
  it('puts a random player, a corner player, a hobbyist and the coach in that order', () => {
    const players = [
      randomPlayer(new Random(1)),
      cornerPlayer,
      hobbyistPlayer(new Random(1)),
      coachPlayer(create2048Coach(networks), 'standard'),
    ];
    const [random, corner, hobbyist, coach] = players.map((player) => {
      const moves = [...'abc'].flatMap((seed) => review(play2048(player, seed, { moves: 300 })));
      return summariseReview('2048', moves).accuracy;
    });
    expect(random).toBeGreaterThan(10);
    expect(random).toBeLessThan(corner);
    expect(corner).toBeLessThan(hobbyist);
    expect(hobbyist).toBeLessThan(coach);
    expect(coach).toBe(100);
  });

  it('calls a needless loss a blunder, and says why', () => {
    const [move] = review(play(rules2048, NEEDLESS_LOSS, 'right'));
    expect(move).toMatchObject({
      move: 1,
      played: 'right',
      count: 1,
      better: 'down',
      grade: 'blunder',
      caveat: null,
    });
    expect(move.safety).toBeCloseTo(0);
    expect(move.reasons[0]).toMatchObject({ kind: 'danger', within: 1, played: 1 });
  });

  it('finds the same losses and slips without the big network', () => {
    const session = play2048(randomPlayer(new Random(2)), 'a');
    const costs = (moves) => moves.map(({ loss, isSlip, caveat }) => [loss, isSlip, caveat]);
    expect(costs([...withoutBig.review(session)])).toEqual(costs(review(session)));
  });

  it('has a safety that starts near 1, ends near 0, and falls short of the best by the loss', () => {
    const moves = review(play2048(cornerPlayer, 'a'));
    expect(moves[0].safety).toBeGreaterThan(0.95);
    expect(moves.at(-1).safety).toBeLessThan(0.5);
    for (const { safety, bestSafety, loss } of moves) expect(bestSafety - safety).toBeCloseTo(loss, 9);
  });

  it("judges an expert's board by the big network, and without it says so and marks nothing", () => {
    const session = play(rules2048, '4096 1024 512 256/8 32 64 128/2 4 16 0/0 0 0 0', 'down');
    expect(review(session)).toMatchObject([
      {
        basis: 'score',
        safety: null,
        caveat: null,
        grade: expect.stringMatching(/mistake|blunder|inaccuracy/),
      },
    ]);
    expect([...withoutBig.review(session)]).toMatchObject([{ loss: 0, safety: null, caveat: 'fallback' }]);
  });

  it('marks down on 5×5 only what is shown to be dangerous', () => {
    const moves = review(play2048(randomPlayer(new Random(1)), 'a', { size: 5 }));
    const marked = moves.filter(isMarkedDown);
    expect(marked.length).toBeGreaterThan(0);
    for (const { reasons } of marked) expect(reasons[0].kind).toBe('danger');
    expect(summariseReview('2048', moves).caveat).toBe('fallback');
  });

  it.each(['up', 'sideways'])('refuses to judge %s where it cannot be played', (direction) => {
    const refusal = expect.objectContaining({ code: 'illegal-move' });
    expect(() => adviser.evaluate(grid(NEEDLESS_LOSS)).verdict({ direction, count: 1 })).toThrow(refusal);
    expect(() => adviser.likelyLine(grid(NEEDLESS_LOSS), direction)).toThrow(refusal);
  });

  it.each(['down', 'right'])('finds no loss in %s when the other move is its mirror image', (direction) => {
    const [move] = review(play(rules2048, '8 4 2 0/4 2 0 0/2 0 0 0/0 0 0 0', direction));
    expect(move).toMatchObject({ loss: 0, isSlip: false });
  });

  it('covers the moves up to the cursor, and leaves the session alone', () => {
    const session = play2048(cornerPlayer, 'a', { moves: 5 });
    session.seek(3);
    expect(review(session).map(({ move }) => move)).toEqual([1, 2, 3]);
    expect([session.cursor, session.length]).toEqual([3, 5]);
  });
});

it('gives a seed a par that never changes', () => {
  expect(['a', 'b', 'c'].map(parOf2048)).toEqual([3216, 4272, 1752]);
});

describe('a summary', () => {
  it('picks the five costliest slips, in the order of play', () => {
    const losses = { 10: 0.2, 11: 0.9, 20: 0.11, 30: 0.5, 40: 0.4, 50: 0.3, 60: 0.6 };
    const moves = Object.entries(losses).map(([move, loss]) => ({
      move: Number(move),
      loss,
      grade: 'blunder',
      isSlip: true,
    }));
    expect(summariseReview('2048', moves).turningPoints.map(({ move }) => move)).toEqual([
      11, 30, 40, 50, 60,
    ]);
  });

  it('finds no fault in a game without moves', () => {
    expect(summariseReview('fifteen', [])).toMatchObject({ accuracy: 100, turningPoints: [] });
  });
});
