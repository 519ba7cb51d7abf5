import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { testPath, testText } from './support/files.ts';
import { SOURCES } from './support/sources.ts';

// They came with Chrome 110 and Firefox 115, after the versions in scripts/build/browsers.ts. The compiler
// allows them, since it declares them together with `findLastIndex`.
const TOO_NEW = /\.(with|toSorted|toReversed|toSpliced)\(/;

it('the source calls no array method that the oldest browsers lack', () => {
  expect(SOURCES.filter(({ code }) => TOO_NEW.test(code)).map(({ path }) => path)).toEqual([]);
});

it('the source uses ARIA as attributes, since its properties came with Firefox 119', () => {
  expect(SOURCES.filter(({ code }) => /\baria[A-Z]/.test(code)).map(({ path }) => path)).toEqual([]);
});

it('the styles use nothing that the oldest browsers lack and the build cannot rewrite', () => {
  const tooNew = (name) => testText(`../src/ui/styles/${name}`).match(/color-mix\(|:has\(|\dr?lh\b/g) ?? [];
  expect(readdirSync(testPath('../src/ui/styles')).flatMap(tooNew)).toEqual([]);
});
