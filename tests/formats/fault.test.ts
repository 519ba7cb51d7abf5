import { expect, it } from 'vitest';
import { isInputError, mismatch } from '../../src/engine/inputError.ts';
import { at, readAs } from '../../src/formats/checks/fault.ts';
import { refusalOf } from '../support/reading.ts';
import { SAMPLES } from '../support/samples.ts';

it('keeps the class, the code and the facts through each place', () => {
  const step = () => {
    throw mismatch('bad-tile', 'a tile', '\u202e', { column: 2 });
  };
  expect(() => readAs('link', () => at({ line: 3, move: 1 }, step), 'link')).toThrow(
    expect.objectContaining({
      name: 'RangeError',
      message: 'link: line 3, move 1: expected a tile, found "\\u{202e}"',
      code: 'bad-tile',
      facts: { format: 'link', line: 3, move: 1, column: 2, found: '"\\u{202e}"' },
    }),
  );
});

it('does not pass off a fault of ours as bad input', () => {
  expect(() => at({ line: 1 }, () => new Array(-1))).toThrow(
    expect.toSatisfy((error) => !isInputError(error)),
  );
});

it.each([
  [' ', { code: 'empty' }],
  ['\0', { code: 'not-text' }],
  ['{"format":"tileslide-backup"}', { code: 'is-backup' }],
  ['{"name":"x"}', { code: 'not-a-game' }],
  ['https://example.org/', { code: 'link-without-game' }],
  ['#g2.abc', { code: 'newer-version', format: 'link', found: '2' }],
  ['#g1.abc', { code: 'damaged', format: 'link' }],
  ['4x4#123', { code: 'no-tiles', format: 'tatham' }],
  [SAMPLES.log.replace('"version":1', '"version":7'), { code: 'newer-version', format: 'log', found: '7' }],
  [SAMPLES.log.replace('"2048"', '"chess"'), { code: 'unknown-game', line: 1 }],
  [SAMPLES.log.replace('"to":[1,2]', '"to":[2,2]'), { code: 'illegal-move', line: 4 }],
  [SAMPLES.log.replace('"size"', '"seed":"a","size"'), { code: 'wrong-spawn', line: 2 }],
])('case %# has its code', async (text, refusal) => expect(await refusalOf(text)).toMatchObject(refusal));
