import { expect, it } from 'vitest';
import { ENGLISH } from '../../scripts/build/catalogues.ts';
import { say } from '../../src/text/words.ts';
import { testText } from '../support/files.ts';
import { SOURCES } from '../support/sources.ts';

const SECTIONS = [...new Set(Object.keys(ENGLISH).map((id) => id.split('.')[0]))];
const ID = new RegExp(`(?<=['"%])(?:${SECTIONS.join('|')})\\.\\w+(?=['"%])`, 'g');

const users = [
  ...SOURCES.filter(({ path }) => /^(app|ui|text)\//.test(path)).map(({ code }) => code),
  ...['../index.html', '../scripts/build/manifest.ts'].map(testText),
];
const used = new Set(users.flatMap((code) => code.match(ID) ?? []));

it('English has every message that the page uses', () => {
  expect([...used].filter((id) => !(id in ENGLISH))).toEqual([]);
});

it('the page uses every message that English has', () => {
  expect(Object.keys(ENGLISH).filter((id) => !used.has(id))).toEqual([]);
});

it('counts by plural rules', () => {
  const counts = [0, 1, 1200].map((count) => say('game.moveCount', { count }));
  expect(counts).toEqual(['0 moves', '1 move', '1,200 moves']);
});

it('keeps an escape in text from a file as it was typed', () => {
  expect(say('error.badTile', { found: '\\u202e\\x9b' })).toContain('\\u202e\\x9b');
});
