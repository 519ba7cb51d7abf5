import { expect, it } from 'vitest';
import { formatLog, Game } from '../../src/index.ts';
import { tileslide } from '../support/terminal.ts';

const SEED = 'a\u202e\u009b2J\u061c\u2028\x7f\u{e0041}';

it.each([
  [['autoplay', '--json', '--games', '1', '--level', 'quick', '--seed', SEED], ''],
  [['convert', '-', '--to', 'log'], formatLog(new Game(undefined, { seed: SEED }).getRecord())],
])('writes the hidden characters of a seed as escapes: %#', async (args, input) => {
  const { out } = await tileslide(args, input);
  expect(out).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(out).seed).toBe(SEED);
});
