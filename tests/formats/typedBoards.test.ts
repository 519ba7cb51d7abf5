import { describe, expect, it } from 'vitest';
import { range } from '../../src/board/range.ts';
import { SIZES } from '../../src/engine/header.ts';
import { readBoard } from '../../src/formats/board/boardText.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { describeInputError } from '../../src/text/inputErrors.ts';
import { gridText } from '../support/grids.ts';
import { boardIn, refusalOf } from '../support/reading.ts';

const START = '4 1 2/0 5 3/7 8 6';
const ROWS = START.replaceAll('/', '\n');
const GOAL = '1 2 3\n4 5 6\n7 8 0';
const FLAT_GOAL = GOAL.replaceAll('\n', ' ');
const FULL = '64 32 8\n8 16 4\n2 4 2';

describe.each(['0', '00', '.', '_', '__', '-', '-1', '*', '#', 'X', 'b', 'None', 'null', 'NaN', '9'])(
  'the gap as %s',
  (gap) => {
    it.each([
      `4 1 2\n${gap} 5 3\n7 8 6`,
      `4, 1, 2, ${gap}, 5, 3, 7, 8, 6`,
      `(('4', '1', '2'), ('${gap}', '5', '3'), ('7', '8', '6'))`,
      `|4|1|2|\n|${gap}|5|3|\n|7|8|6|`,
    ])('is read in %j', async (text) => expect(await boardIn(text)).toBe(START));
  },
);

it.each([
  '412053786',
  '412_53786',
  '412 053 786',
  '412\n053\n786',
  '4-1-2\n_-5-3\n7-8-6',
  'array([[4., 1., 2.],\n       [0., 5., 3.],\n       [7., 8., 6.]], dtype=float32)',
  '\ufeff４\u00a0１\u00a0２\r\n\u200e０\t５\t３\r\n７，８，６',
  '| | | |\n|:-:|:-:|:-:|\n|4|1|2|\n| |5|3|\n|7|8|6|',
  `2025-01-31\n${ROWS.replace('0', '*')}\nmoves 12 time 40 best 31`,
  `Goal: 2048\n${ROWS}`,
  `Start:\n${ROWS}\nGoal: ${FLAT_GOAL}`,
  `Goal\n${GOAL}\n\nStart\n${ROWS}`,
  `Goal: ${FLAT_GOAL}\n${ROWS}`,
  `Start:\n${ROWS}\nEnd: ${FLAT_GOAL}`,
  `Initial state\n${ROWS}\nFinal state\n${GOAL}`,
  `${ROWS}\n\n${GOAL}`,
  `Board: ${START}\n12, 13`,
  'Row 1: 4 1 2\nRow 2: 0 5 3\nRow 3: 7 8 6',
  `Start: ${ROWS}\nTarget: ${GOAL}`,
  'start = [[4,1,2],[0,5,3],[7,8,6]]\ngoal_state = [[1,2,3],[4,5,6],[7,8,0]]',
])('reads the start in %j', async (text) => expect(await boardIn(text)).toBe(START));

it.each([
  ['2 x x/1K 2k 16k/64k 65k 131k', '2 0 0/1024 2048 16384/65536 65536 131072'],
  [`2048\n${FULL}\nscore 14200 max 1024 sum 2010`, FULL.replaceAll('\n', '/')],
  ['2 0 4\nnull null null\nnull 2 8', '2 0 4/0 0 0/0 2 8'],
  [`Moves: 12\nTime: 3\n${GOAL}`, '1 2 3/4 5 6/7 8 0'],
  ['0000000200240248', '0 0 0 0/0 0 0 4/0 0 4 16/0 4 16 256'],
  ['4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4', '2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4'],
  ['1 2  \n4 5 3\n7 8 6', '1 2 0/4 5 3/7 8 6'],
])('reads %j', async (text, board) => expect(await boardIn(text)).toBe(board));

it.each(SIZES)('reads the address form of size %i', (size) => {
  const square = (tileAt) =>
    range(0, size - 1).map((row) => range(1, size).map((column) => tileAt(row * size + column)));
  for (const grid of [square((place) => 2 ** (1 + (place % 17))), square((place) => place % size ** 2)]) {
    expect(readBoard(gridText(grid)).grid).toEqual(grid);
    expect(readBoard(grid.join('/')).grid).toEqual(grid);
  }
});

describe.each([
  ['above', (line) => `${line}\n${FULL}`],
  ['below', (line) => `${FULL}\n${line}`],
])('%s a full board', (_, beside) => {
  it.each([
    '8k 4k 2k 1k',
    '8k 4k',
    '8k',
    '8q 4q 2q 1q',
    '2^13 2^12 2^11 2^10',
    '8 4 n/a 2',
    '[8k, 4k]',
    'top: 8k 4k 2k 1k',
    'bottom: 512 256 128 64',
    'Row 1: 8k 4k',
    'Row 1: 8k',
    '8k 4k locked',
    'my top row is 8k . 2k .',
  ])('%j is never passed over', (row) => expect(readGame(beside(row))).rejects.toThrow(/^line \d: /));

  it.each([
    '# 2048',
    '=== 2048 ===',
    '2048 (4 x 4)',
    '2048 - 31/01/2025',
    '2025-01-31 12:30',
    'Game 7, 12 March 2025',
    'Score: 1024',
    'Score: 2,048 Best: 4096',
    'Score: 14,200',
    'g = 3, h = 4',
    'Time: 12 s',
    '[12:30] Ann: stuck at 512, how do I get 1024?',
    'New tile at (2, 4)',
  ])('%j is a remark', async (remark) =>
    expect(await boardIn(beside(remark))).toBe(FULL.replaceAll('\n', '/')),
  );
});

it.each([
  [`Start:\n4 1 2\n? 5 3\n7 8 6\nGoal: ${FLAT_GOAL}`, { code: 'bad-tile', line: 3 }],
  [`Start: see the picture\nThe goal is this:\n${GOAL}`, { code: 'not-a-game' }],
  [`Anfang: 41205378\nZiel: ${FLAT_GOAL}`, { code: 'not-a-game' }],
  [`${ROWS}\nGoal:\n1 2 3\n8 0 4\n7 6 5`, { code: 'unsupported-variant', detail: 'other-goal' }],
  ['1 2\n4 5 3\n7 8 6', { code: 'two-readings', detail: 'short-row', row: 1 }],
  ['1 2 3\n4 5\n7 8 6', { code: 'two-readings', detail: 'short-row', row: 2 }],
  ['2 0 0\n0 0 0 4\n0 0 0', { code: 'not-square', detail: 'long-row', row: 2 }],
  [`${ROWS}\nMoves: 4 1 2 3 6 5 8 7`, { code: 'not-square' }],
  [`Initial state\n${ROWS}\nFinal state\n1 2 3\n8 _ 4\n7 6 5`, { detail: 'other-goal', line: 6 }],
  ['123456780\n2 o o\no 4 o\no o 8', { code: 'bad-tile', line: 2 }],
  ['123456789\ntwo four eight', { code: 'not-a-game' }],
  ['NaN,0,2/0,0,0/0,0,2', { code: 'bad-tile', found: '"NaN"' }],
  ['3k 0 0/0 0 0/0 0 2', { code: 'bad-tile', found: '"3k"' }],
  ['2 1 3/4 5 6/7 8 *', { code: 'unsolvable' }],
  ['[[10, 9, 7], [1, 2, 4], [0, 1, 0]]', { code: 'bad-tile', detail: 'exponents' }],
])('refuses %j', async (text, refusal) => expect(await refusalOf(text)).toMatchObject(refusal));

it.each([
  ['Title\n2 0 0\n0 4\n0 0 0', /^Row 2 is too short/],
  [`${ROWS}\n1 2 3`, /too few or too many cells .* line 4/],
  ['10 9 7/1 2 4/0 1 0', /exponents/],
])('tells a player what is wrong with %j', async (text, words) => {
  expect(await readGame(text).catch(describeInputError)).toMatch(words);
});
