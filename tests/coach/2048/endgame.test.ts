import { describe, expect, it } from 'vitest';
import { coachPlayer, playUntil, slid } from '../../../scripts/bench/coachPlayers.ts';
import { DIRECTIONS } from '../../../src/board/direction.ts';
import { toRows } from '../../../src/board/grid.ts';
import { create2048Adviser } from '../../../src/coach/2048/adviser.ts';
import { ranksOf } from '../../../src/coach/2048/board/rankBoard.ts';
import { create2048Coach } from '../../../src/coach/2048/coach.ts';
import { formationOf } from '../../../src/coach/2048/endgame/formation.ts';
import { answer } from '../../../src/coach/answer.ts';
import { Session } from '../../../src/engine/session.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';
import { grid } from '../../support/grids.ts';

const networks = await loadNetworks();
const coach = create2048Coach(networks);
const adviser = create2048Adviser(networks);
const FIRST = grid('2 8 4 4/256 128 8 4/2048 1024 512 2/16384 8192 4096 4');
const SECOND = grid('16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2');

const scaled = (board, factor) => board.map((row) => row.map((tile) => (tile >= 128 ? tile * factor : tile)));
const isEndgame = (board) => formationOf(ranksOf(board)) !== null;
const chancesOf = (board) => answer(adviser, board, {}).chances;
const percents = (board) =>
  Object.fromEntries(
    Object.entries(chancesOf(board).byMove).map(([move, chance]) => [move, Math.round(1000 * chance) / 10]),
  );

function sessionAt(board, seed = 'a') {
  const session = new Session(rules2048, { size: 4, board, seed });
  session.resume();
  return session;
}

describe('the first standard position', () => {
  it('has its known chances, and grades that follow them', () => {
    expect(percents(FIRST)).toEqual({ down: 70.6, left: 70, right: 56.6, up: 7.1 });
    const { hint, verdicts, chances } = answer(adviser, FIRST, {});
    expect([hint.direction, chances.tile]).toEqual(['down', 32768]);
    expect(verdicts.map(({ played, grade }) => `${played} ${grade}`)).toEqual([
      'down best',
      'left good',
      'right mistake',
      'up blunder',
    ]);
  });

  it.each(['standard', 'deep'])('is ranked by them at %s, in points', (level) => {
    const [best, ...others] = coach.rank(FIRST, { level });
    expect([best, ...others].map(({ direction }) => direction)).toEqual(['down', 'left', 'right', 'up']);
    expect(best.value).toBeGreaterThan(1000);
    expect(others[1].value / best.value).toBeCloseTo(56.6 / 70.6, 2);
  });

  it('has the same chances in every corner', () => {
    const transposed = (board) => board.map((row, y) => row.map((_, x) => board[x][y]));
    let board = FIRST;
    let { up, down, left, right } = chancesOf(FIRST).byMove;
    for (let turn = 0; turn < 4; turn++) {
      [board, up, down, left, right] = [transposed(board), left, right, up, down];
      expect(chancesOf(board).byMove).toEqual({ up, down, left, right });
      [board, up, down] = [board.toReversed(), down, up];
      expect(chancesOf(board).byMove).toEqual({ up, down, left, right });
    }
  });

  it('makes 32768 in most play-outs, and a review finds every move the best', () => {
    const sessions = [...'abcdefghij'].map((seed) => sessionAt(FIRST, seed));
    for (const session of sessions) {
      playUntil(session, coachPlayer(coach, 'standard'), (tiles) => tiles.includes(32768));
    }
    expect(sessions.filter((session) => session.grid.flat().includes(32768)).length).toBeGreaterThan(5);
    expect(new Set([...adviser.review(sessions[0])].map(({ grade }) => grade))).toEqual(new Set(['best']));
  });

  it('has each move graded by its chance, whoever may have advised it', () => {
    const reviewed = (direction) => {
      const session = sessionAt(FIRST);
      session.play({ direction, count: 1 });
      return [...adviser.review(session)][0];
    };
    expect(reviewed('up')).toMatchObject({ grade: 'blunder', better: 'down' });
    expect(reviewed('right')).toMatchObject({ grade: 'mistake', better: 'down', isSlip: true });
  });

  it('gets chances only where they give the hint', () => {
    expect(answer(adviser, FIRST, { level: 'quick' }).chances).toBeUndefined();
  });

  it('gives the first move by the corner method too', () => {
    const { hint, chances } = answer(create2048Adviser(networks, { method: 'corner' }), FIRST, {});
    expect([hint.direction, chances]).toEqual(['down', chancesOf(FIRST)]);
    expect(coach.rank(FIRST, { method: 'corner' })[0].direction).toBe('down');
  });

  it.each([32768, 65536, 131072])('has the same chances of 16384 with %i in the corner', (largest) => {
    const board = FIRST.map((row) => row.map((tile) => (tile === 16384 ? largest : tile)));
    expect(chancesOf(board)).toEqual({ ...chancesOf(FIRST), tile: 16384, needed: 128 });
  });

  it('needs no network', () => {
    const { hint, chances } = answer(create2048Adviser({ big: null, small: null }), FIRST, {});
    expect([hint.direction, hint.caveat, chances]).toEqual(['down', null, chancesOf(FIRST)]);
  });
});

it('knows the second standard position, and counts a move that shifts a locked tile as lost', () => {
  expect(percents(SECOND)).toMatchObject({ up: 81.2, right: 0 });
});

it('repeats its answer whatever it was asked in between', () => {
  const board = scaled(FIRST, 1 / 4);
  const first = answer(adviser, board, {});
  coach.rank(scaled(SECOND, 1 / 4));
  coach.rank(grid('2 2 2 2/64 32 2 4/512 256 128 2/4096 2048 1024 4'));
  expect(answer(adviser, board, {})).toEqual(first);
  expect(first.chances.tile).toBe(8192);
});

it.each([
  ['eight', 128, '16384 8192 4096 2048/128 256 512 1024/32 64 16 8/16 8 4 4', 8],
  ['seven', 256, '16384 8192 4096 2048/1024 512 256 32/64 8 4 128/16 32 0 2', 7],
])('agrees with a plain recursion on the real tiles, with %s locked', (_, goal, text, lockedCells) => {
  const start = grid(text).flat();
  const smallest = start.indexOf(goal);
  const goalCells = [smallest + 1, smallest + 4].filter((cell) => cell >= lockedCells);
  const known = new Map();
  function afterMove(tiles, direction) {
    const board = Array.from(slid(toRows(tiles, 4), direction) ?? [], (rank) => rank && 2 ** rank);
    const free = board.slice(lockedCells);
    if (start.slice(0, lockedCells).some((tile, cell) => board[cell] !== tile)) return 0;
    if (goalCells.some((cell) => board[cell] === goal)) return 1;
    if (Math.max(...free) > goal || (lockedCells === 7 && free.reduce((a, b) => a + b) > 320)) return 0;
    const key = String(free);
    if (!known.has(key)) {
      const best = (cell, tile) =>
        Math.max(...DIRECTIONS.map((next) => afterMove(board.with(cell, tile), next)));
      const empty = [...board.keys()].filter((cell) => board[cell] === 0);
      known.set(
        key,
        empty.reduce((sum, cell) => sum + 0.9 * best(cell, 2) + 0.1 * best(cell, 4), 0) / empty.length,
      );
    }
    return known.get(key);
  }
  const byMove = Object.entries(chancesOf(grid(text)).byMove);
  for (const [direction, chance] of byMove) expect(chance).toBeCloseTo(afterMove(start, direction), 5);
  expect(byMove.some(([, chance]) => chance > 0 && chance < 1)).toBe(true);
});

it('leaves a hopeless formation to the network', () => {
  const board = grid('16384 8192 4096 2048/128 256 512 1024/2 4 8 32/16 64 16 0');
  expect([isEndgame(board), chancesOf(board)]).toEqual([true, undefined]);
  expect(coach.rank(board)).toHaveLength(2);
});

it.each([
  [true, 'twice the scale', '32768 16384 8192 4096/256 512 1024 2048/2 0 0 0/0 0 0 0'],
  [true, 'half the scale', '8192 4096 2048 1024/64 128 256 512/2 0 0 0/0 0 0 0'],
  [true, 'a second 128 that is not yet in place', '16384 8192 4096 2048/128 256 512 1024/2 128 0 0/0 0 0 0'],
  [false, 'one that is', '16384 8192 4096 2048/1024 512 256 128/0 0 2 128/0 0 0 0'],
  [false, 'too small a scale', '2048 1024 512 256/16 32 64 128/2 0 0 0/0 0 0 0'],
  [true, 'a tile missing below 32768', '32768 8192 4096 2048/128 256 512 1024/2 0 0 0/0 0 0 0'],
  [false, 'a tile missing below 16384', '16384 4096 2048 1024/64 128 256 512/2 0 0 0/0 0 0 0'],
  [false, 'a small tile in the corner', '2 8192 4096 2048/16384 256 512 1024/128 0 0 0/0 0 0 0'],
  [false, 'the smallest tile walled in', '128 8192 4096 2048/16384 256 512 1024/2 0 0 0/0 0 0 0'],
  [false, 'seven tiles with 256 at the closed end', '16384 8192 4096 2048/256 512 1024 2/2 0 0 0/0 0 0 0'],
  [false, 'another size', '16384 8192 4096/512 1024 2048/256 128 2'],
])('isEndgame is %s with %s', (expected, _, text) => {
  expect(isEndgame(grid(text))).toBe(expected);
});
