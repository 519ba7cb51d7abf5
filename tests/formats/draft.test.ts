import { expect, it } from 'vitest';
import { drawsOf } from '../../src/engine/draws.ts';
import { SIZES } from '../../src/engine/header.ts';
import { readBoard } from '../../src/formats/board/boardText.ts';
import { attempt } from '../../src/formats/checks/fault.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { gridText } from '../support/grids.ts';
import { SAMPLES } from '../support/samples.ts';

const readDraft = (text) => attempt(() => readBoard(text)).draft ?? null;

const FULL = '2 4 8 16/4 8 16 32/8 16 32 64/2 4 8 16';
const listed = (row) => FULL.split('/').map(row).join('\n');

it.each([
  ...['End', 'Solved'].map((label) => [
    `Start:\n1 2\n4 5 3\n7 8 6\n${label}: 1 2 3 4 5 6 7 8 0`,
    'fifteen',
    '1 2 0/4 5 3/7 8 6',
    '1,1 1,2 1,3',
  ]),
  [listed((row, index) => `${index + 1}. ${row}`), '2048', FULL, ''],
  [listed((row) => `- ${row}`), '2048', FULL, ''],
  [listed((row) => row.replaceAll(' ', ' - ')), '2048', FULL, ''],
  [listed((row, index) => (index ? row : `my top row is ${row}`)), '2048', FULL, ''],
  ['1 2\n4 5 3\n7 8 6', 'fifteen', '1 2 0/4 5 3/7 8 6', '1,1 1,2 1,3'],
  ['1 2 3/4 5 5/7 8 0', 'fifteen', '1 2 3/4 5 0/7 8 0', '2,2 2,3'],
  ['2 1 3/4 5 6/7 8 *', 'fifteen', '2 1 3/4 5 6/7 8 0', ''],
  ['Start:\n4 1 2\n? 5 3\n7 8 6\nGoal: 123456780', 'fifteen', '4 1 2/0 5 3/7 8 6', '2,1'],
  ['4 1 2 5 3 7 8 6', 'fifteen', '4 1 2/5 3 7/8 6 0', '1,1 1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3'],
  ['2 0 0/0 6 0/1k 0 o', '2048', '2 0 0/0 0 0/1024 0 0', '2,2 3,3'],
  ['2 0 4\n0 8 0', '2048', '2 0 4/0 8 0/0 0 0', '3,1 3,2 3,3'],
  ['[[0,0,16],[0,0,2],[0,0,2', '2048', '0 0 16/0 0 2/0 0 0', '3,3'],
  ['10 9 7/1 2 4/0 1 0', '2048', '1024 512 128/2 4 16/0 2 0', ''],
])('drafts %j', (text, game, grid, doubtful) => {
  const draft = readDraft(text);
  expect(draft && [draft.game, gridText(draft.grid), draft.doubtful.join(' ')]).toEqual([
    game,
    grid,
    doubtful,
  ]);
});

it.each([
  ['nothing', ''],
  ['prose', 'I have 2 cats, 4 dogs and 8 hens.\nWe met at 10 on 3 May.'],
  ['an address', 'https://example.org/?board=2,0,0/0,0,0/0,0'],
  ['a log', SAMPLES.log],
  ['two boards', '2 0 0/0 0 0/0 0 4\nthen\n0 0 2/0 0 0/0 2 4'],
  ['other numbers', '12 345 678\n901 234 567\n890 123 456'],
  ['too long a text', `1 2\n4 5 3\n7 8 6${' '.repeat(20_000)}`],
])('finds no board in %s', async (_, text) =>
  expect((await readGame(text).catch((fault) => fault)).draft).toBeUndefined(),
);

it('drafts only boards that an editor can hold', () => {
  const draw = drawsOf('drafts')(0);
  const cells = ['0', '1', '2', '3', '4', '7', '8', '9', '16', '64', '2k', 'x', '', 'o', '1e+999', '[', ']'];
  const some = (item, separator) => Array.from({ length: 2 + draw(4) }, item).join(separator);
  const texts = Array.from({ length: 1000 }, () =>
    some(() => some(() => cells[draw(cells.length)], ' '), '\n'),
  );
  const drafts = texts.flatMap((text) => readDraft(text) ?? []);
  expect(new Set(drafts.map(({ game }) => game))).toEqual(new Set(['2048', 'fifteen']));
  for (const { game, grid, doubtful } of drafts) {
    const tiles = grid.flat().filter(Boolean);
    expect(SIZES).toContain(grid.length);
    expect(grid.flat()).toHaveLength(grid.length ** 2);
    expect(Math.max(...doubtful.flat())).toBeLessThanOrEqual(grid.length);
    if (game === '2048') rules2048.checkTiles(grid);
    else expect([...new Set(tiles)].filter((tile) => tile < grid.length ** 2)).toEqual(tiles);
  }
});
