import { expect, it, onTestFinished } from 'vitest';
import { open } from '../../../src/app/files/open.ts';
import { dailyBoast } from '../../../src/app/results/wording.ts';
import { LANGUAGES, learn, speak, speechFor } from '../../../src/text/languages.ts';
import { noticesOf, openTab, playOut, sessionOf, settle } from '../support.ts';

const APP = 'https://example.org/play/';
const DAILY = `${APP}?game=2048&seed=daily-2025-03-01`;

async function opened(content) {
  const tab = await openTab();
  tab.navigation.openSheet('files');
  await open(tab, content, 'text');
  return tab;
}

it.each([
  ['alone', DAILY],
  ['in a sentence', `Can you beat it? See (${DAILY}).`],
  ['in Japanese punctuation', `「${DAILY}」。`],
  ['between direction marks', `\u2066${DAILY}\u2069`],
  ['twice, in Markdown', `[${DAILY}](${DAILY})`],
  ['in HTML', `<a href="${DAILY.replace('&', '&amp;')}">today</a>`],
  ['with a tracker', `${DAILY}&utm_source=chat`],
  ['in a shortcut file', new Blob([`[InternetShortcut]\r\nURL=${DAILY}\r\n`])],
  ['in a UTF-16 file', new Blob([Buffer.from(`\ufeff${DAILY}`, 'utf16le')])],
])('the daily link opens %s', async (_, content) => {
  const tab = await opened(content);
  expect([noticesOf(tab), sessionOf(tab).header.seed, tab.navigation.sheet]).toEqual([
    [],
    'daily-2025-03-01',
    null,
  ]);
  tab.play.start();
  playOut(tab);
  expect(tab.play.notes.value.daily).toBe('2025-03-01');
});

it('the daily link opens inside its shared message, in every language', async () => {
  onTestFinished(() => speak(speechFor('en', [])));
  const tab = await opened(DAILY);
  tab.play.start();
  playOut(tab);
  await settle(tab);
  const [result] = tab.results.all;
  for (const language of LANGUAGES) {
    await learn(language);
    speak(speechFor(language.tag, []));
    await tab.play.switchTo({ game: 'fifteen', size: 3 });
    await open(tab, `${dailyBoast(result, 3)}\n${DAILY}`, 'text');
    expect([language.tag, sessionOf(tab).header.seed]).toEqual([language.tag, 'daily-2025-03-01']);
  }
});

it.each([
  ['?game=fifteen&size=5', { game: 'fifteen', size: 5 }],
  ['?game=2048&size=4&seed=héllo', { seed: 'héllo' }],
  ['?board=2,2,0/0,0,0/0,0,4', { game: '2048', size: 3 }],
  ['?board=1,2,3/4,5,6/7,0,8', { game: 'fifteen', size: 3 }],
])('%s opens', async (query, header) => {
  expect(sessionOf(await opened(APP + query)).header).toMatchObject(header);
});

it.each([
  [`${APP}?game=chess`, 'but not "chess"'],
  [`${APP}?page=2`, 'holds no game'],
  [`${DAILY}\n${APP}?game=fifteen`, 'more than one'],
  [`${APP}?game=2048#g1.abc`, 'cut short'],
])('%s is refused', async (text, cause) => {
  expect(noticesOf(await opened(text))).toEqual([expect.stringContaining(cause)]);
});
