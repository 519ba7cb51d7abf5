import { describe, expect, it } from 'vitest';
import {
  dealFifteen,
  hintFollower,
  playFifteen,
  randomWalker,
  sloppy,
  wanderer,
} from '../../../scripts/bench/coachFifteenPlayers.ts';
import { mean } from '../../../scripts/bench/coachFigures.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS, OPPOSITE } from '../../../src/board/direction.ts';
import { createFifteenAdviser } from '../../../src/coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../../src/coach/fifteen/solver.ts';
import { reviewSession, summariseReview } from '../../../src/coach/gameReview.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { Session } from '../../../src/engine/session.ts';
import { rulesFifteen } from '../../../src/games/fifteen/rules.ts';
import { grid } from '../../support/grids.ts';

const solver = createFifteenSolver(() => 0);
const advisers = {
  shortest: createFifteenAdviser(solver, 'shortest'),
  rows: createFifteenAdviser(solver, 'rows'),
};
const one = (direction) => ({ direction, count: 1 });
const marked = (moves) => moves.filter(({ grade }) => grade !== 'best');

describe.each([
  ['shortest', 3],
  ['shortest', 4],
  ['shortest', 5],
  ['shortest', 7],
  ['rows', 3],
  ['rows', 4],
  ['rows', 6],
])('by the method %s on size %i', (method, size) => {
  const adviser = advisers[method];
  const hints = hintFollower(adviser);
  const review = (session) => [...adviser.review(session)];
  const summary = (session) => summariseReview('fifteen', review(session));
  const deal = () => dealFifteen(size, 'c');

  /** Hints, and now and then up to three tiles slid at random. */
  function mixedGame(seed) {
    const random = new Random(seed);
    const session = deal();
    const hinted = new Set();
    while (!session.hasWon && session.cursor < 100) {
      if (random.below(3) === 0)
        session.play({ direction: DIRECTIONS[random.below(4)], count: 1 + random.below(3) });
      else if (session.play(one(hints(session.grid)))) hinted.add(session.cursor);
    }
    return { session, hinted };
  }

  it.each([1, 2])('the verdicts on game %i agree with the hints, the summary and the judge', (seed) => {
    const { session, hinted } = mixedGame(seed);
    const moves = review(session);
    const turns = [...playedMoves(session)];
    const faults = marked(moves);
    const { accuracy, turningPoints, tiles } = summariseReview('fifteen', moves);
    expect(moves.map(({ move }) => move)).toEqual(turns.map(({ move }) => move));
    expect(faults.filter(({ move }) => hinted.has(move))).toEqual([]);
    expect(
      faults.filter(({ better, played, count }) => !better || (better === played && count === 1)),
    ).toEqual([]);
    expect(tiles.wasted).toBe(faults.reduce((total, { loss }) => total + loss, 0));
    expect(tiles.optimum).toBe(solver.solve(turns[0].before, { method }).moves.length);
    expect(accuracy).toBeLessThan(100);
    expect(turningPoints.length).toBeGreaterThan(0);
    for (const { move, better } of faults.slice(0, 15)) {
      const turn = turns[move - 1];
      expect(adviser.evaluate(turn.before).verdict(one(better))).toMatchObject({ grade: 'best', loss: 0 });
    }
  });

  it.each(DIRECTIONS)('a step %s and back costs 2', (direction) => {
    const session = deal();
    while (!session.play(one(direction))) session.play(one(hints(session.grid)));
    session.play(one(OPPOSITE[direction]));
    playFifteen(session, hints, session.cursor + 10);
    expect(marked(review(session)).map(({ loss }) => loss)).toEqual([2]);
  });

  it('accuracy tells aimless players, a sloppy one and the coach apart', () => {
    const random = new Random(3);
    // A game on a small board is short enough to be played well by luck.
    const games = size <= 4 ? 3 : 1;
    const accuracyOf = (player, moves = 200) =>
      mean(Array.from({ length: games }, () => summary(playFifteen(deal(), player, moves)).accuracy));
    // Proving each position of an aimless 4×4 game is slow.
    const aimlessMoves = size === 4 && method === 'shortest' ? 30 : undefined;
    const walker = accuracyOf(randomWalker(random), aimlessMoves);
    const aimless = accuracyOf(wanderer(random), aimlessMoves);
    const careless = accuracyOf(sloppy(hints, 0.25, random));
    const coach = accuracyOf(hints);
    expect(Math.max(walker, aimless) + 20).toBeLessThan(careless);
    expect(careless).toBeLessThan(90);
    expect(coach).toBe(100);
  });
});

describe('a hint is not marked down', () => {
  it('after a poor opening on 6×6', () => {
    const session = dealFifteen(6, 'q2');
    for (const direction of ['right', 'down', 'right', 'up', 'left']) session.play(one(direction));
    const opening = session.cursor;
    playFifteen(session, hintFollower(advisers.shortest));
    expect(marked([...advisers.shortest.review(session)]).filter(({ move }) => move > opening)).toEqual([]);
  });

  it('when its search gave up and that of the review did not', () => {
    // Only a search that starts from a known solution gets any steps.
    const base = createFifteenSolver(() => 0);
    const adviser = createFifteenAdviser(
      {
        advise: (tiles) => base.advise(tiles, 0),
        improve: (tiles, steps, known) => base.improve(tiles, known ? steps : 0, known),
      },
      'shortest',
    );
    const session = playFifteen(dealFifteen(4, 'c'), hintFollower(adviser));
    expect(marked([...advisers.shortest.review(session)])).not.toEqual([]);
    expect(marked([...adviser.review(session)])).toEqual([]);
  });
});

describe('the judge by rows', () => {
  const judge = (text, direction, count = 1) =>
    advisers.rows.evaluate(grid(text)).verdict({ direction, count });

  it('accepts either of two equal ways, and counts the moves that another adds', () => {
    const board = '5 1 3 4/2 6 7 8/9 10 0 11/13 14 15 12';
    expect(DIRECTIONS.map((direction) => judge(board, direction).loss)).toEqual([2, 0, 2, 0]);
    expect(judge(board, 'down', 2)).toMatchObject({ grade: 'inaccuracy', loss: 2, better: 'down' });
  });

  it('faults a move that breaks a finished row', () => {
    expect(judge('1 2 3/0 4 6/7 5 8', 'down')).toMatchObject({ loss: 2, better: 'left' });
  });
});

describe('a summary by rows', () => {
  function summaryOf(text, directions, msPerMove) {
    const session = new Session(rulesFifteen, { size: grid(text).length, board: grid(text) });
    session.resume();
    for (const direction of directions) {
      expect(session.play(one(direction), msPerMove && msPerMove * (session.cursor + 1))).not.toBeNull();
    }
    return reviewSession(advisers.rows, session);
  }

  it('counts a row until it is first finished, and bills its mending to the next', () => {
    // The top row is finished by the first move, broken by the second, and mended by the third.
    const { rows, shortest } = summaryOf('1 0 3/4 2 5/7 8 6', ['up', 'down', 'up', 'left', 'up'], 100);
    expect(rows).toEqual([
      { rows: [1], tiles: 1, wasted: 0, finished: true, ms: 100, coachTiles: 1 },
      { rows: [2, 3], tiles: 4, wasted: 2, finished: true, ms: 400, coachTiles: 2 },
    ]);
    expect(shortest).toEqual({ length: 3, proved: true });
  });

  it('gives nothing to a row that came finished, and says which is unfinished', () => {
    expect(summaryOf('1 2 3/4 5 6/0 7 8', ['left']).rows).toEqual([
      { rows: [1], tiles: 0, wasted: 0, finished: true, ms: null, coachTiles: 0 },
      { rows: [2, 3], tiles: 1, wasted: 0, finished: false, ms: null, coachTiles: 2 },
    ]);
  });

  it.each([3, 4, 5, 7])('finds a player who follows the hints level with the coach on size %i', (size) => {
    const session = playFifteen(dealFifteen(size, 'c'), hintFollower(advisers.rows));
    const { rows, shortest } = reviewSession(advisers.rows, session);
    expect(rows.flatMap((part) => part.rows)).toHaveLength(size);
    expect(rows.map(({ coachTiles }) => coachTiles)).toEqual(rows.map(({ tiles }) => tiles));
    expect(rows.reduce((total, { tiles }) => total + tiles, 0)).toBe(session.score);
    const { moves, optimal } = solver.solve(dealFifteen(size, 'c').grid);
    expect(shortest).toEqual({ length: moves.length, proved: optimal });
  });
});
