import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LETTERS } from '../../scripts/build/typeface.ts';
import { testPath, testText } from '../support/files.ts';

it("the typeface keeps every letter of the app's own wording", () => {
  const sources = readdirSync(testPath('../src'), { recursive: true }).filter((path) =>
    /^(app|ui)\W.*\.\w+$/.test(path),
  );
  const text = ['../index.html', ...sources.map((path) => `../src/${path}`)].map(testText).join('');
  expect([...new Set(text)].filter((letter) => /\S/.test(letter) && !LETTERS.includes(letter))).toEqual([]);
});
