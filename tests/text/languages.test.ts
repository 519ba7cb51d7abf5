import { afterEach, expect, it } from 'vitest';
import { formatDay } from '../../src/text/dates.ts';
import { learn, speak, speechFor } from '../../src/text/languages.ts';
import { formatHundredths, formatList, formatNumber } from '../../src/text/numbers.ts';
import { say } from '../../src/text/words.ts';

afterEach(() => speak(speechFor('en', [])));

it.each([
  ['auto', ['es-MX', 'en'], 'es', 'es-MX'],
  ['auto', ['sv', 'de-AT', 'en'], 'de', 'de-AT'],
  ['auto', ['en-GB', 'fr'], 'en', 'en-GB'],
  ['auto', ['pt-PT'], 'pt-BR', 'pt-PT'],
  ['auto', ['zh-CN'], 'zh-Hans', 'zh-CN'],
  ['auto', ['zh-TW', 'ja'], 'ja', 'ja'],
  ['auto', ['zh-TW', 'zh', 'en'], 'en', 'en'],
  ['auto', ['zh-Hant-HK', 'zh', 'zh-CN'], 'zh-Hans', 'zh-CN'],
  ['auto', ['zh', 'zh-TW'], 'zh-Hans', 'zh'],
  ['auto', ['en-US@posix'], 'en', 'en-US'],
  ['auto', ['sv'], 'en', 'en'],
  ['fr', ['de', 'fr-CA'], 'fr', 'fr-CA'],
  ['uk', ['ru'], 'uk', 'uk'],
])('with %s chosen, a browser of %j gets %s, written as %s', (chosen, tags, tag, form) => {
  expect(speechFor(chosen, tags)).toMatchObject({ language: { tag }, form });
});

async function switchTo(tag) {
  const speech = speechFor('auto', [tag]);
  await learn(speech.language);
  speak(speech);
}

it('writes numbers, times, dates and lists as the language does', async () => {
  await switchTo('de');
  const written = [
    formatNumber(12_480),
    formatHundredths(62_349),
    formatDay('2027-03-01', { dateStyle: 'long' }),
    formatList(['3', '4']),
  ];
  expect(written).toEqual(['12.480', '1:02,34', '1. März 2027', '3 und 4']);
});

it('counts by the plural rules of the language', async () => {
  await switchTo('ru');
  expect([1, 2, 5, 21].map((count) => say('game.moveCount', { count }))).toEqual([
    '1 ход',
    '2 хода',
    '5 ходов',
    '21 ход',
  ]);
});

it('keeps plain digits where the region has others', async () => {
  await switchTo('ar-EG');
  expect(formatNumber(480)).toBe('480');
});
