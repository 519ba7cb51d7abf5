import { describe, expect, it } from 'vitest';
import { createFifteenAdviser } from '../../../src/coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../../src/coach/fifteen/solver.ts';
import { summariseReview } from '../../../src/coach/gameReview.ts';
import { Session } from '../../../src/engine/session.ts';
import { rulesFifteen } from '../../../src/games/fifteen/rules.ts';
import { play } from '../../support/play.ts';

describe('a Fifteen review', () => {
  const review = (session) => [
    ...createFifteenAdviser(
      createFifteenSolver(() => 0),
      'shortest',
    ).review(session),
  ];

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
      method: 'shortest',
      shortest: { length: 2, proved: false },
      tiles: { made: 8, optimum: 2, wasted: 6 },
    });
  });

  it('tells a slide that went too far from one that went the wrong way', () => {
    const [move] = review(play(rulesFifteen, '1 2 3/0 4 6/7 5 8', 'left2'));
    expect(move).toMatchObject({ played: 'left', better: 'left', loss: 2 });
  });

  it('says that it is inexact on a larger board, where it approves of its own hints', () => {
    const session = new Session(rulesFifteen, { size: 5, seed: 'a' });
    session.start();
    const adviser = createFifteenAdviser(createFifteenSolver(() => 0));
    while (!session.hasWon)
      session.play({ direction: adviser.evaluate(session.grid, 'quick').hint().direction, count: 1 });
    expect(summariseReview('fifteen', review(session))).toMatchObject({ accuracy: 100, caveat: 'inexact' });
  });
});
