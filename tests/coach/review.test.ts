import { describe, expect, it } from 'vitest';
import {
  coachPlayer,
  cornerPlayer,
  onePlyPlayer,
  play2048,
  randomPlayer,
} from '../../scripts/bench/coachPlayers.ts';
import { Random } from '../../scripts/train/random.ts';
import { create2048Adviser } from '../../src/coach/2048/adviser.ts';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import { decodeNetwork } from '../../src/coach/2048/weightsFile.ts';
import { createFifteenAdviser } from '../../src/coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../src/coach/fifteen/solver.ts';
import { describeCaveat, describeLoss, summariseReview } from '../../src/coach/review.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { rulesFifteen } from '../../src/games/fifteen/rules.ts';
import { readWeights } from '../../src/modules/weights.ts';

/** Turns are words such as `up`, or `up2` for two tiles. */
function play(rules, text, turns) {
  const board = text.split('/').map((row) => row.split(' ').map(Number));
  const session = new Session(rules, { size: board.length, board });
  session.resume();
  for (const [, direction, count] of turns.matchAll(/([a-z]+)(\d?)/g)) {
    expect(session.play({ direction, count: Number(count || 1) })).not.toBeNull();
  }
  return session;
}

const network = await decodeNetwork(await readWeights());

describe('a 2048 review', () => {
  const coach = create2048Coach(network);
  const review = (session) => [...create2048Adviser(coach).review(session)];

  it('puts a random, a corner, a one-ply and the standard player in that order', () => {
    const players = [
      randomPlayer(new Random(1)),
      cornerPlayer,
      onePlyPlayer(network),
      coachPlayer(coach, 'standard'),
    ];
    const [random, corner, onePly, standard] = players.map((player) => {
      const moves = [...'abc'].flatMap((seed) => review(play2048(player, seed, { moves: 200 })));
      return summariseReview('2048', moves).accuracy;
    });
    expect(random).toBeLessThan(corner);
    expect(corner).toBeLessThan(onePly);
    expect(onePly).toBeLessThan(standard);
    expect(standard).toBe(100);
  });

  it('calls a needless loss a blunder', () => {
    const moves = review(play(rules2048, '8 16 32 64/16 32 64 128/32 64 128 256/128 256 8 0', 'right'));
    expect(moves).toEqual([
      {
        move: 1,
        played: 'right',
        count: 1,
        better: 'down',
        grade: 'blunder',
        loss: 1,
        standing: 0,
        caveat: null,
      },
    ]);
    expect(describeLoss('2048', moves[0])).toMatch(/100%.*down/);
  });

  it.each(['down', 'right'])('calls %s best when the other move is its mirror image', (direction) => {
    const [move] = review(play(rules2048, '8 4 2 0/4 2 0 0/2 0 0 0/0 0 0 0', direction));
    expect(move).toMatchObject({ grade: 'best', better: null, loss: 0 });
  });

  it('covers the moves up to the cursor, and leaves the session alone', () => {
    const session = play2048(cornerPlayer, 'a', { moves: 5 });
    session.seek(3);
    expect(review(session).map(({ move }) => move)).toEqual([1, 2, 3]);
    expect([session.cursor, session.length]).toEqual([3, 5]);
  });

  it('says when it is on the fallback', () => {
    const { caveat } = summariseReview('2048', review(play2048(cornerPlayer, 'a', { size: 3 })));
    expect(describeCaveat(caveat)).toMatch(/simple search/);
  });
});

describe('a Fifteen review', () => {
  const review = (session) => [...createFifteenAdviser(createFifteenSolver(() => 0)).review(session)];

  it('counts moves against the optimum, and finds where they were lost', () => {
    const moves = review(
      play(rulesFifteen, '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15', 'down2 right left up2 left2'),
    );
    expect(moves.map(({ grade, loss, standing, better }) => [grade, loss, standing, better])).toEqual([
      ['mistake', 4, 4, 'left'],
      ['inaccuracy', 2, 5, 'up'],
      ['best', 0, 4, null],
      ['best', 0, 2, null],
      ['best', 0, 0, null],
    ]);
    expect(summariseReview('fifteen', moves)).toEqual({
      accuracy: 25,
      counts: { best: 3, good: 0, inaccuracy: 1, mistake: 1, blunder: 0 },
      turningPoints: [moves[0]],
      caveat: null,
      moves: { made: 8, optimum: 2, wasted: 6 },
    });
    expect(describeLoss('fifteen', moves[0])).toBe('This cost 4 moves. Sliding left was better.');
  });

  it('tells a slide that went too far from one that went the wrong way', () => {
    const [move] = review(play(rulesFifteen, '1 2 3/0 4 6/7 5 8', 'left2'));
    expect(describeLoss('fifteen', move)).toBe('This cost 2 moves. Sliding fewer tiles left was better.');
  });

  it('says that it is inexact on a larger board, where it approves of its own hints', () => {
    const session = new Session(rulesFifteen, { size: 5, seed: 'a' });
    session.start();
    const adviser = createFifteenAdviser(createFifteenSolver(() => 0));
    while (!session.hasWon)
      session.play({ direction: adviser.hint(session.grid, 'quick').direction, count: 1 });
    expect(summariseReview('fifteen', review(session))).toMatchObject({ accuracy: 100, caveat: 'inexact' });
  });
});

describe('a summary', () => {
  it('picks the five worst moves, one from each crisis, in the order of play', () => {
    const losses = { 10: 0.2, 11: 0.9, 20: 0.11, 30: 0.5, 40: 0.4, 50: 0.3, 60: 0.6 };
    const moves = Object.entries(losses).map(([move, loss]) => ({
      move: Number(move),
      loss,
      grade: 'blunder',
    }));
    expect(summariseReview('2048', moves).turningPoints.map(({ move }) => move)).toEqual([
      11, 30, 40, 50, 60,
    ]);
  });

  it('finds no fault in a game without moves', () => {
    expect(summariseReview('fifteen', [])).toMatchObject({ accuracy: 100, turningPoints: [], moves: null });
  });
});
