import { expect, it } from 'vitest';
import { hobbyistPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS } from '../../../src/board/direction.ts';
import { aimOf } from '../../../src/coach/2048/corner/aim.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { slide } from '../../../src/index.ts';
import { grid as gridOf } from '../../support/grids.ts';

const countOf = (grid, value) => grid.flat().filter((tile) => tile === value).length;
const areNeighbours = (grid, a, b) =>
  grid.some((row, i) =>
    row.some(
      (tile, j) => tile === a && [row[j - 1], row[j + 1], grid[i - 1]?.[j], grid[i + 1]?.[j]].includes(b),
    ),
  );
const isFirm = (line) => line.every((tile, index) => tile > 0 && tile !== line[index + 1]);

/** The tiles that a slide makes, the largest first, told by what is missing from the board after it. */
function madeTiles(before, after) {
  const made = [];
  for (let value = 2, gained = 0; value <= Math.max(...after.flat()); value *= 2) {
    gained = (countOf(before, value) + gained - countOf(after, value)) / 2;
    made.unshift(...Array(gained).fill(2 * value));
  }
  return made;
}

/** Works an aim out again from the library's `slide` alone. Any home is in the bottom left corner. */
function isTrue(aim, before, direction, home) {
  const after = slide(before, direction).grid;
  const marked = aimOf(before, direction, home).cells.map(([i, j]) => before[i - 1][j - 1]);
  const made = madeTiles(before, after);
  const { kind, tile, nextTo } = aim;
  const corners = (grid) =>
    home ? [grid.at(-1)[0]] : [grid[0], grid.at(-1)].flatMap((row) => [row[0], row.at(-1)]);
  const lineOf = (grid) => (home.side === 'down' ? grid.at(-1) : grid.map((row) => row[0]));
  const isHome = tile === Math.max(...after.flat()) && corners(after).includes(tile);
  const marks = (...tiles) => String(marked.toSorted()) === String(tiles.flat().sort());
  const facts = {
    only: () => DIRECTIONS.filter((each) => slide(before, each).moved).length === 1,
    merge: () =>
      made[0] === tile &&
      (!nextTo || areNeighbours(after, tile, nextTo)) &&
      marks(tile / 2, tile / 2, nextTo ?? []),
    corner: () => isHome && !corners(before).includes(tile) && marks(tile),
    fill: () =>
      isHome &&
      isFirm(lineOf(after)) &&
      !isFirm(lineOf(before)) &&
      (aim.line === 'row') === (home.side === 'down'),
    pair: () => areNeighbours(after, tile, tile) && marks(tile, tile),
    room: () => made.length > 1 && made[0] <= 8 && marks(made.flatMap((each) => [each / 2, each / 2])),
    keep: () => isHome && corners(before).includes(tile) && made.length === 0 && marks(tile),
    slide: () =>
      made.length === 0 &&
      marks(tile) &&
      tile === Math.max(...before.flat().filter((each, cell) => each !== after.flat()[cell])),
  };
  return marked.length > 0 && !marked.includes(0) && facts[kind]();
}

it('every legal move has an aim that is true of its board', () => {
  const kinds = new Set();
  const untrue = [];
  for (const size of [3, 4, 5]) {
    for (const { before } of playedMoves(
      play2048(hobbyistPlayer(new Random(3)), 'b', { size, moves: 110 }),
    )) {
      for (const direction of DIRECTIONS.filter((each) => slide(before, each).moved)) {
        for (const home of [undefined, { side: 'down', end: 'left' }, { side: 'left', end: 'down' }]) {
          const aim = aimOf(before, direction, home).aim;
          kinds.add(aim.kind);
          if (!isTrue(aim, before, direction, home))
            untrue.push(JSON.stringify([aim, before, direction, home]));
        }
      }
    }
  }
  expect(untrue.slice(0, 3)).toEqual([]);
  expect([...kinds].sort()).toEqual(['corner', 'fill', 'keep', 'merge', 'pair', 'room', 'slide']);
});

it.each([
  ['64 32 16 16/0 0 0 0/2 2 0 0/0 0 0 0', 'left', { kind: 'merge', tile: 32, nextTo: 32 }],
  ['64 32 16 8/0 0 0 0/0 0 0 0/0 0 0 0', 'down', { kind: 'only' }],
  ['0 256 16 16/0 0 0 0/2 0 0 0/0 0 0 0', 'left', { kind: 'corner', tile: 256 }],
  ['512 64 8 0/2 0 0 2/2 0 0 0/0 0 0 0', 'up', { kind: 'fill', tile: 512, line: 'row' }],
  ['512 64 32 8/0 0 8 0/0 0 0 0/0 0 0 0', 'right', { kind: 'pair', tile: 8 }],
  ['512 64 32 16/2 2 0 0/0 0 0 0/2 2 0 0', 'left', { kind: 'room' }],
  ['512 64 32 16/0 2 0 0/0 0 0 0/0 0 0 0', 'left', { kind: 'keep', tile: 512 }],
])('names what matters most on %s, %s', (board, direction, aim) => {
  expect(aimOf(gridOf(board), direction, { side: 'up', end: 'left' }).aim).toEqual(aim);
});
