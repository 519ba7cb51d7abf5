import { describe, expect, it } from 'vitest';
import { hobbyistPlayer, play2048, randomPlayer } from '../../../scripts/bench/coachPlayers.ts';
import { studentOf } from '../../../scripts/bench/students.ts';
import { Random } from '../../../scripts/train/random.ts';
import { HOMES } from '../../../src/coach/2048/corner/home.ts';
import { hasPlainCause } from '../../../src/coach/2048/verdicts/judgement.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { recordOf } from '../../../src/engine/record.ts';
import { load2048Coach, reviewGame } from '../../../src/modules/coach.ts';
import { grid } from '../../support/grids.ts';

const coach = await load2048Coach();
const reviewOf = (session) => reviewGame(recordOf(session, false));

function ending(size, highest) {
  const turns = [...playedMoves(play2048(hobbyistPlayer(new Random(3)), 'b', { size }))].slice(-12);
  return turns.map(({ before }) => {
    const top = Math.max(...before.flat());
    return before.map((row) => row.map((tile) => (tile === top ? (highest ?? top) : tile)));
  });
}

describe.each([{}, { method: 'corner' }, { method: 'corner', home: HOMES[6], level: 'quick' }])(
  'judge with %j',
  (options) => {
    it.each([[3], [4], [4, 2048], [4, 8192], [4, 65536], [5]])(
      'leads with the first of rank on size %i, tile %s',
      (size, tile) => {
        for (const board of ending(size, tile)) {
          const ranked = coach.rank(board, options).map(({ direction }) => direction);
          const [first, ...others] = coach.judge(board, options);
          expect(first).toMatchObject({
            direction: ranked[0],
            grade: 'best',
            loss: 0,
            isSlip: false,
            better: null,
          });
          expect(others.map(({ direction }) => direction).sort()).toEqual(ranked.slice(1).sort());
          expect(others.filter(({ grade, better }) => grade === 'best' || better !== ranked[0])).toEqual([]);
          expect(others.map(({ loss }) => loss)).toEqual(
            others.map(({ loss }) => loss).sort((a, b) => a - b),
          );
        }
      },
    );
  },
);

it.each([
  ['2 16 32 8/8 64 2 4/16 2 16 128/4 2 8 0', 'right', {}, 'crowd'],
  ['2 16 32 8/8 64 2 4/16 2 16 128/4 2 8 0', 'right', { method: 'corner', home: HOMES[4] }, 'crowd'],
  ['64 8 0 0/2 0 0 0/0 0 0 0/0 0 0 2', 'right', { method: 'corner' }, 'corner'],
  ['64 32 0 0/2 0 0 0/4 0 0 0/2 0 0 2', 'down', { method: 'corner' }, 'side'],
])('on %s, %s by %j is a slip of %s', (board, played, options, habit) => {
  expect(coach.judge(grid(board), options).find(({ direction }) => direction === played)).toMatchObject({
    isSlip: true,
    habit,
  });
});

it.each([
  ['before a 64', '32 8 0 0/2 0 0 0/0 0 0 0/0 0 0 2', 'right'],
  ['that moves only a 2 from the side', '64 2 0 0/2 0 0 0/4 0 0 0/2 0 0 2', 'down'],
])('a broken habit %s is no slip', (_, board, played) => {
  const moves = coach.judge(grid(board), { method: 'corner', home: HOMES[0] });
  expect(moves.find(({ direction }) => direction === played)).toMatchObject({ isSlip: false, habit: null });
});

it.each(HOMES)('a review finds every hint for %o best', async (home) => {
  const follower = (board) => coach.rank(board, { method: 'corner', home })[0]?.direction;
  const { moves } = await reviewOf(play2048(follower, 'hints', { moves: 130 }));
  expect(
    moves.filter(
      (move) => move.grade !== 'best' || String(Object.values(move.home)) !== String(Object.values(home)),
    ),
  ).toEqual([]);
});

it.each([
  [true, studentOf(['side', 'corner'], HOMES[3], new Random(1), 1 / 50)],
  [false, randomPlayer(new Random(1))],
])('a review gives the entry of judge, where keepsHome is %s', async (keeps, player) => {
  const session = play2048(player, 'entry', { moves: 200 });
  const { moves, slips } = await reviewOf(session);
  expect([moves.at(-1).keepsHome, slips]).toEqual([keeps, moves.filter(({ isSlip }) => isSlip).length]);
  for (const { move, before, direction } of playedMoves(session)) {
    const { home, keepsHome } = moves[move - 1];
    const entry = coach
      .judge(before, keepsHome ? { method: 'corner', home } : {})
      .find((each) => each.direction === direction);
    expect({ ...entry, move, home, keepsHome }).toEqual({ ...moves[move - 1], direction });
  }
});

it('a player who keeps a side slips seldom, and mostly for a plain cause', async () => {
  const students = [1, 2, 3, 4].map((seed) =>
    studentOf(['side', 'corner'], HOMES[seed], new Random(seed), 1 / 50),
  );
  const reviews = await Promise.all(students.map((student) => reviewOf(play2048(student, 'seldom'))));
  const moves = reviews.flatMap((review) => review.moves);
  const slips = moves.filter(({ isSlip }) => isSlip);
  expect(slips.length / moves.length).toSatisfy((share) => share > 0.01 && share <= 0.05);
  expect(slips.filter(hasPlainCause).length / slips.length).toBeGreaterThanOrEqual(0.8);
});
