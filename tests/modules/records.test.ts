import { expect, it } from 'vitest';
import {
  createSquareBoard,
  formatLink,
  formatLog,
  Game,
  parseLog,
  readGame,
  replay,
} from '../../src/index.ts';
import { testText } from '../support/files.ts';
import { grid } from '../support/grids.ts';
import { SAMPLES } from '../support/samples.ts';

const [LINK, LOG] = ['link', 'jsonl'].map((kind) =>
  testText(`fixtures/formats/v1-seeded-2048.${kind}`).trim(),
);

it('reads a record that replays, from text or bytes', async () => {
  expect(replay(await readGame(SAMPLES.Tatham)).getState()).toEqual(grid('1 2 3/4 5 6/7 0 8'));
  expect(await readGame(Buffer.from(LINK))).toEqual(replay(parseLog(LOG)).getRecord());
});

it('writes a link alone, or on an address', () => {
  expect(formatLink(parseLog(LOG))).toBe(LINK);
  expect(formatLink(parseLog(LOG), 'https://example.org/app/#old')).toBe(`https://example.org/app/${LINK}`);
});

it.each([
  ['bad-argument', () => readGame(undefined)],
  ['bad-argument', () => formatLink(parseLog(LOG), 'nowhere')],
  ['bad-argument', () => createSquareBoard(3).getCell(4, 1)],
  ['too-long-for-link', () => formatLink(new Game(undefined, { seed: 'x'.repeat(30_000) }).getRecord())],
])('refuses with the code %s', (code, call) =>
  expect(async () => call()).rejects.toMatchObject({ name: 'RangeError', code }),
);

it('refuses to write a log of a move for which the initializer gave no tile', () => {
  const game = new Game(
    [
      [0, 0, 2],
      [0, 0, 0],
      [0, 0, 0],
    ],
    { initializer: { nextValue: () => null } },
  );
  game.start();
  expect(replay(parseLog(formatLog(game.getRecord()))).getState()).toEqual(game.getState());
  game.moveLeft();
  expect(() => formatLog(game.getRecord())).toThrow(/^turn 2: expected one spawn/);
});
