import { describe, expect, it } from 'vitest';
import {
  dealFifteen,
  hintFollower,
  playFifteen,
  randomWalker,
  shortcutter,
} from '../../../scripts/bench/coachFifteenPlayers.ts';
import { sum } from '../../../scripts/bench/coachFigures.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS, OPPOSITE } from '../../../src/board/direction.ts';
import { createFifteenAdviser } from '../../../src/coach/fifteen/adviser.ts';
import {
  currentGroup,
  finishedGroups,
  finishedParts,
  setbackByRows,
} from '../../../src/coach/fifteen/byRows.ts';
import { FIFTEEN_METHODS } from '../../../src/coach/fifteen/method.ts';
import { createFifteenSolver } from '../../../src/coach/fifteen/solver.ts';
import { summariseFifteen } from '../../../src/coach/fifteen/summary.ts';
import { reviewSession } from '../../../src/coach/gameReview.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { isMarkedDown } from '../../../src/coach/review.ts';
import { rulesFifteen } from '../../../src/games/fifteen/rules.ts';
import { play } from '../../support/play.ts';

const solver = createFifteenSolver(() => 0);
const advisers = {
  shortest: createFifteenAdviser(solver, 'shortest'),
  rows: createFifteenAdviser(solver, 'rows'),
};
const one = (direction) => ({ direction, count: 1 });
const column = (items, field) => items.map((item) => item[field]);

/** The review of a game, once all its figures are seen to agree. */
function checkedReview(method, session) {
  const review = reviewSession(advisers[method], session);
  const { accuracy, moves, rows, tiles } = review;
  const { made, wasted } = tiles;
  expect(made).toBe(session.score);
  expect(sum(column(moves.filter(isMarkedDown), 'loss'))).toBe(wasted);
  expect(accuracy).toBe((100 * (made - wasted)) / made);
  if (method === 'rows')
    expect([sum(column(rows, 'tiles')), sum(column(rows, 'wasted'))]).toEqual([made, wasted]);
  // A verdict alone solves the whole board, which is slow on a large one.
  const stride = Math.ceil(moves.length / 150) ** 2;
  const turns = [...playedMoves(session)];
  const arrivals = new Map(turns.map(({ after, move }) => [after.join(), move]));
  const isInLoop = (move) => turns.slice(0, move).some(({ before }) => arrivals.get(before.join()) >= move);
  // Only the game can tell of a loop, or of a bill beyond the shortest solution.
  const verdicts = [...advisers[method].review(session)];
  for (const turn of turns.filter(({ move }) => move % stride === 0 && !isInLoop(move))) {
    const { loss, grade, better } = verdicts[turn.move - 1];
    expect(advisers[method].evaluate(turn.before).verdict(turn)).toMatchObject({ loss, grade, better });
  }
  return review;
}

describe('a detour from a solve that takes hints 49, 33 and 20 moves', () => {
  function reviewOf(hinted, detour) {
    const hints = hintFollower(advisers.rows);
    const session = playFifteen(dealFifteen(4, 'f1'), hints, hinted);
    for (const direction of detour.trim().split(' ')) session.play(one(direction));
    return checkedReview('rows', playFifteen(session, hints));
  }

  it('through two finished rows costs their mending', () => {
    const { tiles, rows, turningPoints } = reviewOf(
      82,
      'up left down down down right right right up up up left left left',
    );
    // The other 15 are bad luck: the mending leaves the last two rows harder than they were.
    expect(tiles).toEqual({ made: 176, optimum: 102, wasted: 59 });
    expect(column(rows, 'tiles')).toEqual([49, 33, 94]);
    expect(column(turningPoints, 'move')).toEqual([84]);
  });

  it('into them and back is billed to the rows that it held up', () => {
    const { rows } = reviewOf(82, 'down down up up');
    expect(column(rows, 'tiles')).toEqual([49, 33, 24]);
    expect(column(rows, 'wasted')).toEqual([0, 0, 4]);
  });

  it('counts only its own moves in a retry, and claims no shortest way', () => {
    const { rows, tiles, shortest } = summariseFifteen(reviewOf(82, 'down down up up').moves.slice(60));
    expect(tiles).toEqual({ made: 46, optimum: 42, wasted: 4 });
    expect(column(rows, 'tiles')).toEqual([0, 22, 24]);
    expect(column(rows, 'wasted')).toEqual([0, 0, 4]);
    expect(shortest).toEqual({ length: 42, proved: false });
  });

  it('three times round a square wastes 12, of which its first move costs 2', () => {
    const { tiles, moves } = reviewOf(49, 'up left down right '.repeat(3));
    expect([tiles.wasted, moves[49].loss]).toEqual([12, 2]);
  });
});

describe.each(FIFTEEN_METHODS)('by the method %s', (method) => {
  const hints = hintFollower(advisers[method]);

  describe.each([3, 4, 5, 6, 7, 8])('on size %i', (size) => {
    it.each([
      ['a solved', Infinity],
      ['an unfinished', 4 * size],
    ])(
      'the figures of %s game agree',
      (_, length) => {
        const random = new Random(size);
        const session = dealFifteen(size, 'c');
        const hinted = [];
        while (!session.hasWon && session.cursor < length) {
          if (session.cursor % 7 === 3 && session.cursor < 40 * (size - 2))
            session.play({ direction: DIRECTIONS[random.below(4)], count: 1 + random.below(3) });
          else if (session.play(one(hints(session.grid)))) hinted.push(session.cursor);
        }
        const { moves, tiles } = checkedReview(method, session);
        expect(tiles.wasted).toBeGreaterThan(0);
        expect(hinted.filter((move) => moves[move - 1].loss > 0)).toEqual([]);
      },
      60_000,
    );

    it('going to and fro wastes every move', () => {
      const session = playFifteen(dealFifteen(size, 'c'), hints, 5);
      for (const direction of DIRECTIONS)
        if (session.play(one(direction))) session.play(one(OPPOSITE[direction]));
      expect(checkedReview(method, session).tiles.wasted).toBe(session.score - 5);
    });
  });

  it('a game that stops before the way back wastes no more than it made', () => {
    const { accuracy, tiles, moves } = reviewSession(
      advisers[method],
      play(rulesFifteen, '1 2 3/4 5 6/7 0 8', 'right'),
    );
    expect([accuracy, tiles.wasted, moves[0].loss]).toEqual([0, 1, 2]);
  });
});

describe.each([3, 4, 5, 6, 7, 8])('by rows on size %i', (size) => {
  it('a loop that leaves the placed tiles alone wastes its length', () => {
    const walker = randomWalker(new Random(size));
    const session = dealFifteen(size, 'c');
    const wayBack = [];
    while (wayBack.length < 8) {
      const direction = walker();
      if (session.play(one(direction))) wayBack.unshift(OPPOSITE[direction]);
    }
    for (const direction of wayBack) session.play(one(direction));
    expect(checkedReview('rows', session).tiles).toMatchObject({ made: 16, wasted: 16 });
  });

  it('a slide and its way back waste two moves in any step', () => {
    const hints = hintFollower(advisers.rows);
    const session = dealFifteen(size, 'c');
    const lossOf = (grid, direction) => setbackByRows(grid.flat(), direction);
    while (finishedParts(session.grid.flat()) === 0) {
      const { grid } = session;
      for (const direction of DIRECTIONS) {
        if (!session.play(one(direction))) continue;
        if (finishedGroups(session.grid.flat()) === finishedGroups(grid.flat()))
          expect(lossOf(grid, direction) + lossOf(session.grid, OPPOSITE[direction])).toBe(2);
        session.play(one(OPPOSITE[direction]));
      }
      session.play(one(hints(grid)));
    }
  });

  it('a clean solve in another style has few marks, and only on pairs', () => {
    // Shortcuts are rare on 3×3.
    const games = [...(size === 3 ? 'abcdefghijkl' : 'abc')].map((seed) =>
      playFifteen(dealFifteen(size, seed), shortcutter()),
    );
    const moves = games.flatMap((session) => reviewSession(advisers.rows, session).moves);
    const groups = games.flatMap((session) =>
      [...playedMoves(session)].map(({ before }) => currentGroup(before.flat())),
    );
    const marked = groups.filter((_, index) => isMarkedDown(moves[index]));
    expect(marked.filter(({ tiles }) => tiles.length !== 2)).toEqual([]);
    expect(marked.length / moves.length).toBeLessThan(0.15);
  }, 60_000);
});
