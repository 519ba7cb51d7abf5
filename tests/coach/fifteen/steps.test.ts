import { describe, expect, it } from 'vitest';
import { dealFifteen } from '../../../scripts/bench/coachFifteenPlayers.ts';
import { wordsOfHint } from '../../../src/app/coach/hintWords.ts';
import { range } from '../../../src/board/range.ts';
import { currentGroup, hintByRows } from '../../../src/coach/fifteen/byRows.ts';
import { afterMoves, isHome } from '../../../src/coach/fifteen/tiles.ts';
import { grid } from '../../support/grids.ts';

/** Follows hints until the group is home, and gives the kinds of its steps. It throws if one fails its words. */
function followGroup(start, width) {
  const group = currentGroup(start);
  const kinds = [];
  let position = start;
  const cellOf = ([row, column]) => (row - 1) * width + column - 1;
  const check = (holds, claim) => {
    if (!holds) throw new Error(`Untrue from ${start}, at ${position}: ${claim}`);
  };
  while (currentGroup(position) === group) {
    const { step: aim } = hintByRows(position);
    const { kind, tiles } = aim;
    const [tile, other] = tiles;
    const goal = cellOf(aim.goal);
    const outward = Math.abs(tile - other) === 1 ? width : 1;
    check(kind !== 'park' || tile > other, 'the second tile is the one that is parked');
    const goals = { park: other - 1, join: tile - 1 + outward, clear: other - 1 + 2 * outward };
    check(goal === (goals[kind] ?? tile - 1), 'the goal is the one in the words');
    const isDone = () =>
      kind in goals ? position[goal] === tile : tiles.every((each) => isHome(position, each));
    check(!isDone() && !kinds.includes(kind), 'the step is still to do');
    kinds.push(kind);
    for (let moves = 0; !isDone(); moves++) {
      const hint = hintByRows(position);
      const after = afterMoves(position, [hint.direction]);
      check(
        moves < 12 * width && JSON.stringify(hint.step) === JSON.stringify(aim),
        'the step stays, and ends',
      );
      check(hint.cells.map((cell) => position[cellOf(cell)]).join() === `${tile}`, 'only the tile is ringed');
      check(position[after.indexOf(0)] === hint.tile, 'the tile named is the one that slides');
      check(group.free.includes(after.indexOf(0)), 'finished tiles stay');
      check(kind !== 'join' || after[tile - 1] === other, 'the parked tile stays');
      position = after;
    }
  }
  return kinds.join(' ');
}

describe('hints complete each step that they name', () => {
  it.each([
    [3, 2, 3],
    [3, 4, 7],
    [4, 3, 4],
    [4, 7, 8],
    [4, 9, 13],
    [4, 10, 14],
    [5, 14, 15],
    [8, 49, 57],
  ])(
    'on size %i, wherever %i, %i and the gap stand',
    (width, first, second) => {
      const solved = range(1, width * width);
      const { free } = currentGroup(solved.with(first - 1, 0));
      const rest = solved.map((tile, cell) => (free.includes(cell) ? -1 : tile));
      const seen = new Set();
      for (const a of free)
        for (const b of free)
          for (const gap of free) {
            if (new Set([a, b, gap]).size < 3 || (a === first - 1 && b === second - 1)) continue;
            seen.add(followGroup(rest.with(a, first).with(b, second).with(gap, 0), width));
          }
      expect([...seen].sort()).toEqual(['clear park join turn', 'join turn', 'park join turn', 'turn']);
    },
    30_000,
  );

  it.each([3, 4, 5, 6, 7, 8])('through whole deals of size %i', (width) => {
    for (const seed of 'abcde') {
      let position = dealFifteen(width, seed).grid.flat();
      for (let group = currentGroup(position); group; group = currentGroup(position)) {
        expect(followGroup(position, width)).toMatch(/(home|turn|circle)$/);
        while (currentGroup(position) === group) position = afterMoves(position, group.step(position).moves);
      }
    }
  });
});

it.each([
  ['2 0 1/4 5 3/7 8 6', 'Bring 1 home', 'Slide 1 left. Bring the gap round in front of 1, each time.'],
  [
    '1 3 2/4 5 0/8 7 6',
    'Move 2 out of the way',
    'Slide 2 down. 2 and 3 are jammed: take 2 two rows below 3’s place.',
  ],
  [
    '1 2 3/4 7 5/0 6 8',
    'Move 7 out of the way',
    'Slide 6 left. 7 and 4 are jammed: take 7 two columns right of 4’s place.',
  ],
  ['1 3 5/4 0 2/7 8 6', 'Put 2 below 3', 'Slide 2 left. Leave 3 parked. Then turn both in.'],
  [
    '1 0 3/4 2 5/7 8 6',
    'Turn 3 and 2 in',
    'Slide 2 up. Bring the gap to 3’s place: 3 slides home and 2 follows.',
  ],
  [
    '1 2 3 4/5 6 7 8/10 13 15 9/0 12 14 11',
    'Park 13 in 9’s place',
    'Slide 10 down. Once 13 is parked, put 9 on its right and turn both in.',
  ],
  ['1 2 3/4 0 5/7 8 6', 'Turn the last three', 'Slide 5 left. Send 5, 6 and 8 round until they are home.'],
])('words the hint on %s', (board, headline, detail) => {
  expect(wordsOfHint(hintByRows(grid(board).flat()))).toEqual({ headline, detail });
});
