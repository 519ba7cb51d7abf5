import { expect, it } from 'vitest';
import { readBoard } from '../../src/formats/board/boardText.ts';
import { gridText } from '../support/grids.ts';

const BOARD = '2 0 1024/0 0 0/0 4 0';
const EIGHT = '1 2 3/4 5 6/7 0 8';

it.each([
  ['slashes', BOARD],
  ['every sign for empty', '2 . 1024\n_ - 0\n. 4 .'],
  ['aligned columns', '   2    0 1024  \n\t0\t0\t0\n\n   0    4    0\n'],
  ['mixed separators', '2, 0, 1024/0;0;0/0 4,0'],
  ['spreadsheet cells', '2\t\t1024\r\n\t\t\r\n\t4\t\r\n'],
  ['quoted cells', '"2","","1,024"\n"","",""\n"","4",""'],
  ['grouped digits', '2;0;1.024\n0;0;0\n0;4;0'],
  ['spreadsheet numbers', '2.0,0.0,1.024E+03\n0,0,0\n0,4.00,0'],
  ['trailing separators', '2,0,1024,\n0,0,0,\n0,4,0,\n,,,'],
  ['full-width digits', '２　０　１０２４/0 0 0/0 4 0'],
  ['a title', `Game 3 - 2048, level 2\n${BOARD}`],
  ['a number and a date as titles', `2048\n31/01/2025\n${BOARD}`],
  ['a title row and a spare row', 'My board,,\n,,\n2,0,1024\n0,0,0\n0,4,0'],
  ['a title row above blank cells', 'My board\t\t\n\t\t\n2\t\t1024\n\t\t\n\t4\t'],
  ['JSON', '[[2,0,1024],[0,0,0],[0,4,0]]'],
  ['pretty JSON below a title', 'Board\n[\n  [2, null, 1024],\n  [0, 0, 0],\n  [0, 4, 0],\n]'],
])('reads 2048 with %s', (_, text) => {
  const { header, grid, status } = readBoard(text);
  expect([header.game, gridText(grid), status]).toEqual(['2048', BOARD, 'win']);
});

it("keeps a spreadsheet's empty first row and last column", () => {
  expect(gridText(readBoard('\t\t\t\n2\t4\t2\t\n4\t2\t4\t\n2\t4\t2\t').grid)).toBe(
    '0 0 0 0/2 4 2 0/4 2 4 0/2 4 2 0',
  );
});

it.each([EIGHT, '1\t2\t3\n4\t5\t6\n7\t\t8', 'Eight,,,,\n,,,,\n,1,2,3,\n,4,5,6,\n,7,,8,\n,,,,'])(
  'reads Fifteen from %j',
  (text) => {
    const { header, grid } = readBoard(text);
    expect([header.game, gridText(grid)]).toEqual(['fifteen', EIGHT]);
  },
);

it.each([
  ['', /empty/],
  ['hello', /^line 1: expected a game or a board, found "hello"/],
  ['0 0 0/0 0 0/0 0 0', /found an empty one/],
  ['2 0 0\n0 0\n0 0 0', /^line 2: expected 3 cells in row 2, found 2/],
  ['2 0 0 0\n0 0 0 0\n0 0 0 0', /^line 3: .*3 rows of 4 cells/],
  ['2 0 0\n\n0 x 0\n0 0 0', /^line 3: .*column 2, found "x"/],
  ['2 o 0\n0 0 0\n0 0 0', /^line 1: .*column 2, found "o"/],
  ['about 2\t\t\t8\n\t4\t\t\n\t\t\t\n16\t8\t2\t', /^line 1: .*found "about"/],
  ['2\t4\t\t\n\t4\t\t\n2\t\t8\t', /3 rows of 4 cells/],
  ['\t\t\n2\t\t\n\t4\t\n\t\t', /4 rows of 3 cells/],
  ['2 0 0/0 6 0/0 0 0', /row 2, column 2, found 6/],
  ['2 0/0 2', /size from 3 to 8, found 2/],
  ['1 2 3/4 5 5/7 8 0', /as a Fifteen, it has 6 missing/],
  ['1 2 3/4 5 6/8 7 0', /unsolvable/],
  ['[[2,0,0],[0,0,0],[0,0', /^line 1: expected a whole JSON grid/],
])('refuses %j', (text, fault) => expect(() => readBoard(text)).toThrow(fault));
