import { expect, it } from 'vitest';
import { SOURCES } from './support/sources.ts';

// They came with Chrome 110 and Firefox 115, after the versions in scripts/build/browsers.ts. The compiler
// allows them, since it declares them together with `findLastIndex`.
const TOO_NEW = /\.(with|toSorted|toReversed|toSpliced)\(/;

it('the source calls no array method that the oldest browsers lack', () => {
  expect(SOURCES.filter(({ code }) => TOO_NEW.test(code)).map(({ path }) => path)).toEqual([]);
});
