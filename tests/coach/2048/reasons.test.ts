import { describe, expect, it } from 'vitest';
import { hobbyistPlayer, play2048, randomPlayer } from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS } from '../../../src/board/direction.ts';
import { create2048Adviser } from '../../../src/coach/2048/adviser.ts';
import { reviewSession } from '../../../src/coach/gameReview.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { isMarkedDown } from '../../../src/coach/review.ts';
import { slide } from '../../../src/index.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';

// The facts are worked out again here from the library's `slide` alone.
const cells = (grid) => grid.flatMap((row, i) => row.map((tile, j) => ({ i, j, tile })));
const room = (grid) => cells(grid).filter(({ tile }) => tile === 0);
const countOf = (grid, value) => grid.flat().filter((tile) => tile === value).length;
const slidesOf = (grid) => DIRECTIONS.map((direction) => slide(grid, direction)).filter(({ moved }) => moved);
const spawned = (grid, { i, j }, tile) => grid.with(i, grid[i].with(j, tile));
const around = (grid, { i, j }) => [grid[i][j + 1], grid[i + 1]?.[j], grid[i][j - 1], grid[i - 1]?.[j]];
const hasCorner = (grid) =>
  [grid[0], grid.at(-1)].flatMap((row) => [row[0], row.at(-1)]).includes(Math.max(...grid.flat()));
const COUNTS = {
  room: (grid) => room(grid).length,
  pairs: (grid) =>
    cells(grid).flatMap((cell) => around(grid, cell).filter((other) => other > 0 && other === cell.tile))
      .length / 2,
  trapped: (grid) =>
    cells(grid).filter(
      (cell) => cell.tile > 0 && around(grid, cell).every((other = Infinity) => other > cell.tile),
    ).length,
};

const dangers = new Map();
function danger(grid, within) {
  const empty = room(grid);
  if (empty.length > within) return 0;
  const key = `${grid} ${within}`;
  const after = (cell, tile) =>
    Math.min(1, ...slidesOf(spawned(grid, cell, tile)).map((next) => danger(next.grid, within - 1)));
  if (!dangers.has(key)) {
    dangers.set(
      key,
      empty.reduce((sum, cell) => sum + 0.9 * after(cell, 2) + 0.1 * after(cell, 4), 0) / empty.length,
    );
  }
  return dangers.get(key);
}

function expectTrue(reason, grid, playedMove, betterMove) {
  const played = slide(grid, playedMove).grid;
  const better = slide(grid, betterMove).grid;
  const { kind, within } = reason;
  if (kind === 'corner')
    return expect([reason, hasCorner(played), hasCorner(better)]).toEqual([{ kind }, false, true]);
  if (kind === 'merge') {
    const unequal = [...played, ...better]
      .flat()
      .filter((tile) => countOf(played, tile) !== countOf(better, tile));
    expect(reason).toEqual({ kind, tile: Math.max(...unequal) });
    return expect(countOf(better, reason.tile)).toBeGreaterThan(countOf(played, reason.tile));
  }
  const measure = (board) =>
    expect.closeTo(kind === 'danger' ? danger(board, within) : COUNTS[kind](board), 9);
  expect(reason).toEqual({ kind, within, played: measure(played), better: measure(better) });
  expect(Math.sign(Math.round(10 * reason.better) - Math.round(10 * reason.played))).toBe(
    kind === 'danger' || kind === 'trapped' ? -1 : 1,
  );
}

const adviser = create2048Adviser(await loadNetworks());
const reviews = [
  play2048(hobbyistPlayer(new Random(1)), 'a'),
  play2048(randomPlayer(new Random(1)), 'b'),
  play2048(hobbyistPlayer(new Random(1)), 'c', { size: 3 }),
  play2048(randomPlayer(new Random(1)), 'd', { size: 5 }),
].map((session) => ({ ...reviewSession(adviser, session), turns: [...playedMoves(session)] }));
const moves = reviews.flatMap(({ moves, turns }) =>
  moves.map((move, index) => ({ ...move, grid: turns[index].before })),
);
const faults = moves.filter(isMarkedDown);

describe('reasons', () => {
  it('are true, and of every kind', () => {
    const kinds = new Set();
    for (const { reasons, grid, played, better } of faults) {
      for (const reason of reasons) {
        kinds.add(reason.kind);
        expectTrue(reason, grid, played, better);
      }
    }
    expect([...kinds].sort()).toEqual(['corner', 'danger', 'merge', 'pairs', 'room', 'trapped']);
  });

  it('explain three turning points in four, and no move that is sound', () => {
    const turningPoints = reviews.flatMap((review) => review.turningPoints);
    const explained = turningPoints.filter(({ reasons }) => reasons.length > 0);
    expect(explained.length / turningPoints.length).toBeGreaterThanOrEqual(0.75);
    expect(moves.filter((move) => !isMarkedDown(move) && !move.isSlip && move.reasons.length > 0)).toEqual(
      [],
    );
  });
});

it('a likely line is legal, repeats, and ends in the loss just when that is the likelier end', () => {
  const ends = new Set();
  for (const { grid: start, played } of [
    moves[0],
    ...reviews.map((review) => ({ ...review.moves.at(-1), grid: review.turns.at(-1).before })),
    ...faults.slice(0, 1),
  ]) {
    const line = adviser.likelyLine(start, played);
    let grid = start;
    for (const { direction, spawn } of line) {
      const slid = slide(grid, direction);
      const cell = { i: spawn.at[0] - 1, j: spawn.at[1] - 1 };
      expect([slid.moved, slid.grid[cell.i][cell.j], [2, 4].includes(spawn.value)]).toEqual([true, 0, true]);
      grid = spawned(slid.grid, cell, spawn.value);
    }
    const isLost = slidesOf(grid).length === 0;
    ends.add(isLost);
    expect([line[0].direction, isLost || line.length === 6]).toEqual([played, true]);
    expect(isLost).toBe(danger(slide(start, played).grid, 6) > 0.5);
    expect(adviser.likelyLine(start, played)).toEqual(line);
  }
  expect(ends.size).toBe(2);
});
