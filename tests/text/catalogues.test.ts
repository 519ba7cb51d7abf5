import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_SECTION, catalogueOf, ENGLISH, TAGS } from '../../scripts/build/catalogues.ts';
import { say } from '../../src/text/words.ts';
import { testText } from '../support/files.ts';
import { SOURCES } from '../support/sources.ts';

const SECTIONS = [...new Set(Object.keys(ENGLISH).map((id) => id.split('.')[0]))];
const ID = new RegExp(`(?<=['"%])(?:${SECTIONS.join('|')})\\.\\w+(?=['"%])`, 'g');

const users = [
  ...SOURCES.filter(({ path }) => /^(app|ui|text)\//.test(path)).map(({ code }) => code),
  ...['../index.html', '../scripts/build/manifest.ts', '../scripts/build/catalogues.ts'].map(testText),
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

it('puts no “a” before a number that may need “an”', () => {
  // A new tile is a 2 or a 4.
  expect(Object.keys(ENGLISH).filter((id) => /\ba [{#]/i.test(ENGLISH[id]))).toEqual(['solver.change']);
});

it('keeps an escape in text from a file as it was typed', () => {
  expect(say('error.badTile', { found: '\\u202e\\x9b' })).toContain('\\u202e\\x9b');
});

/** Every `[name, type, cases]` of a compiled message, however deep. */
function argumentsOf(tokens) {
  return tokens.filter(Array.isArray).flatMap((token) => [
    token,
    ...Object.values(typeof token[2] === 'object' ? token[2] : {})
      .filter(Array.isArray)
      .flatMap(argumentsOf),
  ]);
}

describe.each(TAGS)('%s', (tag) => {
  const catalogue = catalogueOf(tag);
  const ids = Object.keys(catalogue);
  const argumentsIn = (messages, id) => argumentsOf(compileMessageOrThrow(messages[id]));
  /** The ids for which `describe` finds the two languages different, with what it found. */
  const differences = (describe) =>
    ids
      .map((id) => [
        id,
        ...[catalogue, ENGLISH].map((messages) =>
          [...new Set(argumentsIn(messages, id).flatMap(describe))].sort().join(),
        ),
      ])
      .filter(([, ours, english]) => ours !== english);

  it('has every message, none that is empty, and no other', () => {
    const wanted = Object.keys(ENGLISH).filter(
      (id) => tag === 'en' || !id.startsWith(`${BUILT_IN_SECTION}.`),
    );
    expect(ids.filter((id) => catalogue[id].trim()).sort()).toEqual(wanted.sort());
  });

  it("has every message's values and choices", () => {
    expect(differences(([name]) => name)).toEqual([]);
    expect(
      differences(([name, type, cases]) =>
        type === 'select' ? Object.keys(cases).map((key) => `${name}=${key}`) : [],
      ),
    ).toEqual([]);
  });

  it('has every plural form, and no form that the language lacks', () => {
    const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories.toSorted().join();
    const wrong = ids.filter((id) =>
      argumentsIn(catalogue, id).some(
        ([, type, cases]) =>
          type === 'plural' &&
          Object.keys(cases)
            .filter((key) => !/^(offset|\d+)$/.test(key))
            .sort()
            .join() !== forms,
      ),
    );
    expect(wrong).toEqual([]);
  });
});
