import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { followLanguage } from '../../../src/ui/device/language.ts';
import { openTab, settle } from '../../app/support.ts';

const root = { lang: '', classList: { toggle() {} }, style: { setProperty() {} } };
const languageOf = (wanted) => LANGUAGES.find(({ tag }) => tag === wanted);
const stateOf = ({ settings, notices }) => [
  root.lang,
  settings.get('language'),
  notices.all.value.map(({ failed }) => failed),
];
const becomes = (tab, ...state) => vi.waitFor(() => expect(stateOf(tab)).toEqual(state));

beforeEach(() => {
  vi.stubGlobal('document', { documentElement: root });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('addEventListener', () => {});
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

it('a language that cannot be fetched gives way to the one in use, and its notice to a later success', async () => {
  const tab = await openTab();
  tab.settings.set('language', 'de');
  await followLanguage(tab);
  vi.spyOn(languageOf('ja'), 'load').mockRejectedValueOnce(new TypeError('offline'));
  tab.settings.set('language', 'ja');
  await becomes(tab, 'de', 'de', ['failed.language']);
  await settle(tab);
  expect((await openTab()).settings.get('language')).toBe('de');
  tab.settings.set('language', 'ja');
  await becomes(tab, 'ja', 'ja', []);
});

it('a start waits under three seconds for a language, keeps the choice, and takes the file when it comes', async () => {
  const tab = await openTab();
  tab.settings.set('language', 'fr');
  await settle(tab);
  const file = await languageOf('fr').load();
  let deliver = () => {};
  vi.spyOn(languageOf('fr'), 'load').mockReturnValueOnce(
    new Promise((resolve) => {
      deliver = () => resolve(file);
    }),
  );
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const started = vi.fn();
  followLanguage(tab).then(started);
  await vi.advanceTimersByTimeAsync(2900);
  vi.useRealTimers();
  expect(started).toHaveBeenCalled();
  expect(stateOf(tab)).toEqual(['en', 'en', ['failed.language']]);
  expect((await openTab()).settings.get('language')).toBe('fr');
  deliver();
  await becomes(tab, 'fr', 'fr', []);
});
