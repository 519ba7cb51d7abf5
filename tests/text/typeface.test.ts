import { expect, it } from 'vitest';
import { ENGLISH } from '../../scripts/build/catalogues.ts';
import { LETTERS } from '../../scripts/build/typeface.ts';

it("the typeface keeps every letter of the app's own wording", () => {
  const letters = new Set(Object.values(ENGLISH).join(''));
  expect([...letters].filter((letter) => !LETTERS.includes(letter))).toEqual([]);
});
