import { describe, expect, it } from 'vitest';
import { hobbyistPlayer, play2048 } from '../../scripts/bench/coachPlayers.ts';
import { Random } from '../../scripts/train/random.ts';
import { answer } from '../../src/coach/answer.ts';
import { adviserOf } from '../../src/coach/catalogue.ts';
import { playedMoves } from '../../src/coach/playedMoves.ts';
import { isMarkedDown } from '../../src/coach/review.ts';
import { Session } from '../../src/engine/session.ts';
import { rulesOf } from '../../src/games/catalogue.ts';
import { createSolver, loadNetworks } from '../../src/modules/loadCoach.ts';
import { grid } from '../support/grids.ts';

const tools = { ...(await loadNetworks()), solver: createSolver() };

function ending(size, moves, highest) {
  const turns = [...playedMoves(play2048(hobbyistPlayer(new Random(3)), 'b', { size }))].slice(-moves);
  return turns.map(({ before }) => {
    const top = Math.max(...before.flat());
    return before.map((row) => row.map((tile) => (tile === top ? (highest ?? top) : tile)));
  });
}

const deals = (size) =>
  [...'abc'].map((seed) => {
    const session = new Session(rulesOf('fifteen'), { size, seed });
    session.start();
    return session.grid;
  });

function legalMoves(game, board) {
  const session = new Session(rulesOf(game), { size: board.length, board }, { opening: () => [] });
  session.resume();
  return session.legalMoves;
}

describe.each([
  ['2048', '3×3', () => ending(3, 6)],
  ['2048', '4×4', () => ending(4, 50)],
  ['2048', 'a won 4×4', () => ending(4, 30, 2048)],
  ['2048', "an expert's 4×4", () => ending(4, 10, 4096)],
  ['2048', '5×5', () => ending(5, 10)],
  ['fifteen', '3×3', () => deals(3), 'shortest'],
  ['fifteen', '5×5', () => deals(5), 'shortest'],
  ['fifteen', '4×4 by rows', () => deals(4), 'rows'],
])('the answer in %s on %s', (game, _, positions, method) => {
  const adviser = adviserOf(game, tools, { method });
  const answers = positions().map((board) => ({ board, ...answer(adviser, board, {}) }));

  it('lists each legal move, and first the hint, which is not marked down', () => {
    for (const { board, hint, verdicts } of answers) {
      expect(verdicts.map(({ played }) => played).sort()).toEqual(legalMoves(game, board).sort());
      expect([verdicts[0].played, isMarkedDown(verdicts[0])]).toEqual([hint.direction, false]);
    }
  });

  it('measures every move against one best move', () => {
    for (const { verdicts } of answers) {
      const best = verdicts.filter(({ grade }) => grade === 'best').map(({ played }) => played);
      const advice = new Set(verdicts.flatMap(({ better }) => better ?? []));
      expect(new Set(verdicts.map(({ bestSafety }) => bestSafety)).size).toBe(1);
      expect(advice.size).toBeLessThan(2);
      expect(best.length).toBeGreaterThan(0);
      expect(best).toEqual(expect.arrayContaining([...advice]));
    }
  });

  it('is the same when asked for in parts', () => {
    for (const { board, hint, verdicts } of answers) {
      expect(answer(adviser, board, { only: 'hint' }).hint).toEqual(hint);
      for (const verdict of verdicts) {
        const only = { direction: verdict.played, count: 1 };
        expect(answer(adviser, board, { only }).verdicts).toEqual([verdict]);
      }
    }
  });
});

it.each([
  ['2048', '2 4 2/4 2 4/2 4 2'],
  ['fifteen', '1 2 3/4 5 6/7 8 0'],
])('a finished game of %s has no moves', (game, board) => {
  expect(answer(adviserOf(game, tools), grid(board), {})).toEqual({ hint: null, verdicts: [] });
});
