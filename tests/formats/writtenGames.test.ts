import { describe, expect, it } from 'vitest';
import { range } from '../../src/board/range.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { describeInputError } from '../../src/text/inputErrors.ts';
import { any2048Play, anyFifteenPlay, forAll } from '../support/games.ts';
import { gridText } from '../support/grids.ts';
import { boardIn, refusalOf, sessionIn } from '../support/reading.ts';
import WRITTEN from './writtenGames.json' with { type: 'json' };

const START = '0 1 3\n5 2 6\n4 7 8';
const SOLVED = '1 2 3/4 5 6/7 8 0';
const TILES = '2 0 0 0\n4 2 0 0\n16 8 4 0\n128 64 32 2';
const rows = (grid) => grid.map((row) => row.join(' ')).join('\n');

it.each(WRITTEN)('$name', async ({ text, expect: expected }) => {
  if (expected.refusal) return expect(readGame(text)).rejects.toThrow(new RegExp(expected.refusal, 'i'));
  const { header, length, score, status, grid } = await sessionIn(text);
  expect({ game: header.game, moves: length, score, status, board: grid }).toMatchObject(expected);
});

describe('a line that may hold moves', () => {
  it.each([
    'Path = RDLDRR',
    'Moves: RDLDRR, cost = 6',
    'RDLDRR: 6 moves',
    'RightDownLeftDownRightRight',
    'R/D/L/D/R/R',
    'Züge: RDLDRR',
    'Moves RDLDRR',
    'The answer is RDLDRR (6 moves).',
    'Moves: 6\nR -> D -> L -> D -> R -> R',
    'R → D → L → D → R → R',
    '→ ↓ ← ↓ → →',
    '➡️⬇️⬅️⬇️➡️➡️',
    'right, then down, left, down, right and right',
    '1. Right\n2. Down\n3. Left\n4. Down\n5. Right\n6. Right',
    'Move 1: Right\nMove 2: Down\nMove 3: Left\nMove 4: Down\nMove 5: Right\nMove 6: Right',
    'Slide 1 left\nSlide 2 up\nSlide 5 right\nSlide 4 up\nSlide 7 left\nSlide 8 left',
    '[\n  "Right",\n  "Down",\n  "Left",\n  "Down",\n  "Right",\n  "Right"\n]',
    `Goal: ${SOLVED}\nMoves: RDLDRR`,
  ])('is played: %j', async (moves) => expect(await boardIn(`${START}\n${moves}`)).toBe(SOLVED));

  it('is played above its board too', async () =>
    expect(await boardIn(`Moves: RDLDRR\n${START}`)).toBe(SOLVED));

  it.each([
    'Moves: 1 2',
    'Moves: 1 2 5 4 7 8',
    'Moves: east, south',
    'Moves: RDXDRR',
    'Moves: RD X DRR',
    'Moves: L U xq',
    'Last move: L',
    'Try left, up maybe',
  ])('or is refused at its line: %j', async (moves) =>
    expect(await refusalOf(`${START}\n${moves}`)).toMatchObject({ line: expect.any(Number) }),
  );

  it.each(['E S E', 'Ходы: вправо вниз вправо', '1 2'])(
    'is refused if it cannot be read: %j',
    async (moves) => expect(await refusalOf(`${START}\n${moves}`)).toMatchObject({ line: 4 }),
  );

  it.each([
    'Should I go left or right?',
    'Last move: left',
    'Possible moves: UP, RIGHT',
    'Enter move (L/R/U/D):',
    'Dr Smith',
    'Dude',
  ])('is a remark beside a 2048: %j', async (remark) => {
    expect(await boardIn(`${TILES}\n${remark}`)).toBe(TILES.replaceAll('\n', '/'));
    const next = '2 0 0 2\n4 2 0 0\n16 8 4 0\n128 64 32 2';
    const game = `${TILES.replace('2 0', '0 2')}\n${remark}\n${next}\n${remark}`;
    expect((await sessionIn(game)).length).toBe(1);
  });

  it.each([
    `${TILES}\nMoves: LUR, score 12`,
    `${TILES}\nI played left, up, left, down, right`,
    `${TILES}\nMove 1: left\nMove 2: up`,
    `${TILES}\nMoves: LURD`,
    '[[2,0,0],[0,0,0],[0,0,4]]\nleft',
  ])('is refused beside a 2048: %j', async (text) =>
    expect(await refusalOf(text)).toMatchObject({ code: 'unsupported-variant' }),
  );

  it.each([
    'Moves: 12',
    'Moves: 12 (optimal)',
    '3 moves left',
    "I'll go up or left, is that right?",
    'See the URL',
    'Use up, down, left, right to play',
    'Status: full',
    'Best move: left',
  ])('is not %j', async (remark) =>
    expect(await boardIn(`${START}\n${remark}`)).toBe(START.replaceAll('\n', '/')),
  );
});

describe.each([
  ['nothing', rows, () => ''],
  ['numbers', rows, (move) => `${move}\n${move} ${2 ** move}`],
  ['words', rows, (move) => `Move ${move}: left, score 4 8 16\n  |\n  v`],
  ['flat lists', (grid) => `[${grid.flat()}]`, (move) => `Step ${move}`],
  [
    'boxes',
    (grid) => grid.map((row) => `| ${row.map((tile) => tile || ' ').join(' | ')} |`).join('\n'),
    () => '-----',
  ],
])('board by board, with %s', (_, print, between) => {
  const readsBack = async (session) => {
    const grids = range(0, session.length).map((move) => session.copy(move).grid);
    const read = await sessionIn(
      grids.map((grid, move) => (move ? `${between(move)}\n` : '') + print(grid)).join('\n'),
    );
    expect(range(0, read.length).map((move) => read.copy(move).grid)).toEqual(grids);
  };
  it('any 2048 opens', () => forAll(any2048Play(8), readsBack));
  it('any Fifteen opens', () => forAll(anyFifteenPlay(3), readsBack));
});

it.each([
  ['1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0', 0],
  ['123045786\n123405786\nEnter move (L/R/U/D):', 1],
  ['1 2 3\n4 5 6\n7 0 8\nGoal\n1 2 3\n4 5 6\n7 8 0', 0],
  ['1 2 3\n4   5\n7 8 6\n\n1 2 3\n4 5  \n7 8 6\nGoal\n1 2 3\n4 5 6\n7 8 0\nMoves: RD', 2],
  ['Start: 123405786\nGoal: 123456780\n123405786\n123450786\n123456780', 2],
])('counts the moves in %j', async (text, moves) => expect((await sessionIn(text)).length).toBe(moves));

it.each([
  ['123045786\n123405786\n123456780', { code: 'several-games', line: 3 }],
  ['1 2 3/4 5 6/7 8 0\n1 2 3/4 5 6/7 0 8\n1 2 3/4 0 6/7 5 8', { detail: 'no-move', line: 2 }],
  ['123045786\n123405786\nMoves: RD', { code: 'damaged', line: 3 }],
  ['1 2 3/0 4 5/7 8 6\n1 2 3/4 0 5/7 8 6\n1 2 3/4 5 0', { code: 'not-square', line: 3 }],
])('refuses the game %j', async (text, refusal) => expect(await refusalOf(text)).toMatchObject(refusal));

it('tells a player which board no move leads to', async () => {
  expect(await readGame(`${TILES}\n\n${TILES.replace('128', '256')}`).catch(describeInputError)).toMatch(
    /move .* line 6/,
  );
});

describe.each([TILES, START, SOLVED, '2 4 8 16\n4 8 16 32\n8 16 32 64\n2 4 8 16'])('beside %j', (board) => {
  const size = board.split(/[\n/]/).length;
  it.each([
    `${size}\n*`,
    `${size} ${size}\n*\n1284`,
    '*\n1284 96',
    '*\n0',
    `${size} ${size}\n*\n512`,
    '*\n512',
  ])('%j changes nothing', async (form) =>
    expect(await boardIn(form.replace('*', board))).toBe(board.replaceAll('\n', '/')),
  );
});

it('takes a count that looks like a tile for a count, where the board writes its gaps', async () => {
  expect(gridText((await sessionIn(`${TILES}\n128`)).grid)).toBe(TILES.replaceAll('\n', '/'));
});

it.each([
  ['a line', `${START}\n${'a'.repeat(20_001)}`, 20_000],
  ['a text', `${START}\n${`${'a'.repeat(999)}\n`.repeat(1000)}`, 500_000],
  ['many lines', '2\n'.repeat(50_001), 50_000],
])('refuses %s past its limit', async (_, text, limit) =>
  expect(await refusalOf(text)).toMatchObject({ limit }),
);
