import { describe, expect, it } from 'vitest';
import { LESSONS_FIFTEEN } from '../../../src/app/lessons/fifteen/lessons.ts';
import { levelOf } from '../../../src/app/lessons/fifteen/level.ts';
import { sessionOfSetup } from '../../../src/app/sandbox.ts';

const levelsOf = (id) => LESSONS_FIFTEEN.find((lesson) => lesson.id === id).levels();
const LAST_THREE = 'Turn the last three';
const rowTrick = ['Park 4 in 3’s place', 'Put 3 below 4', 'Turn 4 and 3 in'];
const columnTrick = (top, low) => [
  `Park ${low} in ${top}’s place`,
  `Put ${top} to the right of ${low}`,
  `Turn ${low} and ${top} in`,
];

/** For each level: its moves, the steps that it asks for, its praise, and the tiles that this speaks of. */
const EXPECTED = {
  tile: [
    [3, ['Bring 1 home'], '1 is home', [1]],
    [7, ['Bring 1 home'], '1 is home', [1]],
    [8, ['Bring 2 home'], '2 is home', [2]],
    [10, ['Bring 6 home'], '6 is home', [6]],
  ],
  row: [
    [3, rowTrick.slice(2), 'The row is done', [1, 2, 3, 4]],
    [7, rowTrick.slice(1), 'The row is done', [1, 2, 3, 4]],
    [10, ['Park 8 in 7’s place', 'Put 7 below 8', 'Turn 8 and 7 in'], 'The row is done', [5, 6, 7, 8]],
    [17, ['Move 3 out of the way', ...rowTrick], 'The row is done', [1, 2, 3, 4]],
  ],
  lastRows: [
    [9, columnTrick(9, 13), 'The column is done', [9, 13]],
    [17, ['Move 10 out of the way', ...columnTrick(10, 14)], 'The column is done', [10, 14]],
    [4, [LAST_THREE], 'Solved', [11, 12, 15]],
    [12, [...columnTrick(9, 13), ...columnTrick(10, 14), LAST_THREE], 'Solved', [9, 10, 11, 12, 13, 14, 15]],
  ],
};

describe.each(LESSONS_FIFTEEN)('the lesson $id', ({ id }) => {
  it.each(levelsOf(id).map((level, index) => [index + 1, level]))(
    'level %i is won by its answers, in the steps that it names',
    (number, level) => {
      const [moves, steps, praise, placed] = EXPECTED[id][number - 1];
      const game = sessionOfSetup(level.setup);
      const asked = new Set();
      while (!level.judge(game) && game.cursor < 30) {
        const [{ words, marks }, answer] = [level.ask(game), level.answer(game)];
        asked.add(words.headline);
        expect(marks.better).toBeUndefined();
        expect(answer.marks).toMatchObject(marks);
        const [[row, column]] = marks.cells;
        expect(`${words.headline} ${words.detail}`.match(/\d+/)[0]).toBe(`${game.grid[row - 1][column - 1]}`);
        const gap = game.grid.flat().indexOf(0);
        const direction = answer.marks.better;
        game.play({ direction, count: 1 });
        expect(answer.words.detail).toBe(`Slide ${game.grid.flat()[gap]} ${direction}. ${words.detail}`);
      }
      expect([game.cursor, [...asked]]).toEqual([moves, steps]);
      expect(level.judge(game)).toMatchObject({ isRight: true, words: { headline: praise } });
      expect(placed.map((tile) => game.grid.flat()[tile - 1])).toEqual(placed);
    },
  );
});

it('a move through finished work is wrong, and shows where the tile was', () => {
  const [level] = levelsOf('lastRows');
  const game = sessionOfSetup(level.setup);
  game.play({ direction: 'down', count: 1 });
  expect(level.judge(game)).toMatchObject({
    isRight: false,
    words: { headline: '5 was already home' },
    marks: { cells: [[3, 1]], goal: [2, 1] },
  });
});

it('parking that jams the pair is not wrong: the jam is named, with its way out', () => {
  const level = levelOf('column', '1 2 3 4/5 6 7 8/9 10 14 0/13 11 12 15');
  const game = sessionOfSetup(level.setup);
  for (const direction of ['up', 'right', 'right', 'down']) {
    game.play({ direction, count: 1 });
    expect(level.judge(game)).toBeNull();
  }
  expect(level.ask(game)).toMatchObject({
    words: { detail: '14 and 10 are jammed: take 14 two columns right of 10’s place.' },
    marks: { goal: [3, 4] },
  });
});
