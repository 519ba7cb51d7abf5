import { expect, it, vi } from 'vitest';
import { create2048Adviser } from '../../../src/coach/2048/adviser.ts';
import { answer } from '../../../src/coach/answer.ts';
import { grid } from '../../support/grids.ts';

// In a file of its own, since the table is kept once it has been made.
it('the search answers in an endgame whose table does not fit in memory, until it does', () => {
  const ask = () =>
    answer(
      create2048Adviser({ big: null, small: null }),
      grid('2 8 4 4/256 128 8 4/2048 1024 512 2/16384 8192 4096 4'),
      {},
    );
  const construct = (Plain, args) => {
    if (args[0] > 10_000_000) throw new RangeError('Array buffer allocation failed');
    return new Plain(...args);
  };
  vi.stubGlobal('Int32Array', new Proxy(Int32Array, { construct }));
  const { hint, verdicts, chances } = ask();
  expect([hint.direction, verdicts.length, chances]).toEqual([verdicts[0].played, 4, undefined]);
  vi.unstubAllGlobals();
  expect(ask().chances.tile).toBe(32768);
});
