import { describe, expect, it } from 'vitest';
import { formatSlidysim } from '../../src/formats/readers/fifteen/slidysim.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { range } from '../../src/index.ts';
import { gridText, SOLVED } from '../support/grids.ts';
import { boardIn } from '../support/reading.ts';

const SCRAMBLED = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';

describe('a Tatham game ID', () => {
  it.each([
    '3x3:1,2,3,4,5,6,7,0,8',
    '3X3: 1, 2, 3, 4, 5, 6, 7, 0, 8',
    'Try 3x3:1,2,3,4,5,6,7,0,8, it is easy.',
  ])('is read from %j', async (text) => expect(await boardIn(text)).toBe('1 2 3/4 5 6/7 0 8'));

  it.each([
    ['4x3:1,2,3,4,5,6,7,8,9,10,11,0', /square board, found 4x3/],
    ['3x3:1,2,3,4,5,6', /9 numbers, found 6/],
    ['3x3:1,2,3,4,5,6,7,0,8,9', /9 numbers, found more/],
    ['3x3:1,2,x,4,5,6,7,0,8', /tile 3, found "x"/],
    ['3x3:2,1,3,4,5,6,7,8,0', /unsolvable/],
    ['4x4#123456', /random seed/],
  ])('%s is refused', (text, fault) => expect(readGame(text)).rejects.toThrow(fault));
});

describe('a slidysim solution', () => {
  it.each(['U3L2', 'u3 l2', 'UUULL', 'U2\nUL2\n'])('%j solves its board', async (moves) => {
    expect(await boardIn(`Record\n${SCRAMBLED}\n${moves}`)).toBe(SOLVED);
  });

  it('makes one turn of a letter and its count', async () => {
    const { length, score } = (await readGame(`${SCRAMBLED}\nU3L2`)).session;
    expect([length, score]).toEqual([2, 5]);
  });

  it.each([
    [`${SCRAMBLED}\nU3\nL3`, /^line 3, move 2: .*blocked/],
    [`${SCRAMBLED}\nU3X2`, /^line 2, move 2: .*found "X"/],
    [`${SCRAMBLED}\nU0`, /^line 2, move 1: .*found "U0"/],
    ['2 0 0/0 0 0/0 0 0\nR', /^line 2: expected a Fifteen board/],
  ])('%j is refused', (text, fault) => expect(readGame(text)).rejects.toThrow(fault));

  it('is written with runs counted', () => {
    expect(formatSlidysim(['right', 'right', 'down', 'left', 'up', 'up', 'up'])).toBe('R2DLU3');
  });
});

describe('a 2048verse replay', () => {
  const letters = (from, to) => String.fromCharCode(...range(from, to));
  const DIGITS = `${letters(48, 57)}${letters(97, 122)}${letters(65, 90)}${letters(0xc0, 0xff)}¤¾`;
  function record({ move = 0, spawn = 0, row = 0, column = 0, step = 0, times = 0 }) {
    const bits = move | (spawn << 2) | (column << 4) | (row << 7) | (step << 10) | (times << 13);
    return [14, 7, 0].map((shift) => DIGITS[(bits >> shift) & 127]).join('');
  }
  const OPENING = '4x4-1_00000g';
  const REPLAY = [
    OPENING,
    record({ move: 3, spawn: 1, row: 2, column: 1, step: 1, times: 10 }),
    record({ move: 1, row: 0, column: 0, step: 7, times: 255 }),
    record({ move: 2, row: 0, column: 3, step: 6, times: 253 }),
    record({ move: 0, row: 3, column: 3, step: 0, times: 7 }),
  ].join('');
  const END = '2 0 0 2/8 0 0 0/0 0 0 0/0 0 0 2';

  it('opens with its first two records', async () =>
    expect(await boardIn(OPENING)).toBe('2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'));

  it('plays its moves and adds up their times', async () => {
    const { session } = await readGame(REPLAY);
    const third = 286 + 266734 + 253 * 3072;
    expect(gridText(session.grid)).toBe(END);
    expect([...session.turns()].map(({ ms }) => ms)).toEqual([undefined, 286, undefined, third, third + 7]);
  });

  it.each([
    ['as Latin-1', Buffer.from(REPLAY, 'latin1')],
    ['with accents apart from their letters', REPLAY.normalize('NFD')],
    ['below a title and wrapped', `My best\n${REPLAY.slice(0, 14)}\r\n${REPLAY.slice(14)}\n`],
  ])('is read %s', async (_, saved) => expect(await boardIn(saved)).toBe(END));

  it.each([
    ['3x4-1_00000g', /3x4, which is not square/],
    ['4x4-2_00000g', /version 2/],
    ['4x4-1_000', /record 2: .*cut short/],
    [`${OPENING}0`, /record 3: .*cut short/],
    [`${OPENING}0!0`, /record 3: .*found "!"/],
    ['4x4-1_000000', /records 1 and 2: .*occupied/],
    [OPENING + record({ move: 0, row: 3 }), /record 3: .*blocked/],
    [OPENING + record({ move: 1, spawn: 2 }), /record 3: .*2 or 4, found 8/],
  ])('%s is refused', (text, fault) => expect(readGame(text)).rejects.toThrow(fault));
});
