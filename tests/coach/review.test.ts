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
import { describeCaveat, describeLoss } from '../../src/coach/review.ts';
import { summariseReview } from '../../src/coach/summary.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { readWeights } from '../../src/modules/weights.ts';
import { play } from '../support/play.ts';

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
