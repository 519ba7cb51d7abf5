import { expect, it, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { keepGame } from '../../../src/app/saving/wholeGames.ts';
import { readBackup } from '../../../src/storage/backupReader.ts';
import { testText } from '../../support/files.ts';
import { fillStorage, noticesOf, openTab, settle, storedGames } from '../support.ts';

const RELEASED = testText('fixtures/storage/backup-v2.json');
const STREAK = 'streak/2048/2026-12-25';
const UNPRINTABLE = { toString: 1, valueOf: 1 };

async function restore(app, change = (_backup) => {}) {
  const backup = JSON.parse(RELEASED);
  change(backup);
  await open(app, JSON.stringify(backup), 'backup');
}

const preference = (key, value) => (backup) => Object.assign(backup.preferences, { [key]: value });
const entry = (key, value) => (backup) => Object.assign(backup.progress, { [key]: value });
const notes = (values) => (backup) =>
  Object.assign(backup.games.findLast(({ header }) => header.game === '2048' && !header.board).notes, values);

it('keeps a setting that the backup never set, and follows one that it did', async () => {
  const tab = await openTab();
  tab.settings.set('sound', true);
  tab.settings.set('language', 'de');
  await restore(tab);
  const { settings } = await openTab();
  expect([settings.get('sound'), settings.get('language')]).toEqual([true, 'en']);
});

it('writes any number of entries at once', async () => {
  const tab = await openTab();
  const writes = vi.spyOn(tab.otherTabs, 'tell');
  await restore(tab, ({ progress }) => {
    for (let index = 0; index < 500; index++) progress[`lesson/${index}`] = { at: 1 };
  });
  expect(writes.mock.calls.filter(([news]) => news.entries?.length > 99)).toHaveLength(1);
  expect((await openTab()).progress.all.size).toBe(501);
});

it('does not wake the readers of the history for each game that was here already', async () => {
  const tab = await openTab();
  await restore(tab);
  await settle(tab);
  const wakings = vi.spyOn(tab.savedGames, 'publish');
  for (const game of readBackup(RELEASED).games)
    expect((await keepGame(tab.savedGames, game)).kept).toBe('known');
  expect(wakings).not.toHaveBeenCalled();
});

it.each([
  ['"notes.peaks.own.score": 1e+308', notes({ peaks: { own: { score: 1e308 } } })],
  ['"notes.peaks.own.score": 1000000000', notes({ peaks: { own: { score: 1e9 } } })],
  ['"notes.peaks.own.score": 0.5', notes({ peaks: { own: { score: 0.5 } } })],
  ['"notes.peaks.assisted.tile"', notes({ peaks: { assisted: { score: 4, tile: 2 ** 40 } } })],
  ['"notes.peaks.own.ms"', notes({ peaks: { own: { score: 4, ms: 1e308 } } })],
  ['"notes.peaks.own.at": {}', notes({ peaks: { own: { score: 4, at: {} } } })],
  ['"notes.daily": "2026-02-31"', notes({ daily: '2026-02-31' })],
  [`"${STREAK}.at"`, entry(STREAK, { at: UNPRINTABLE })],
  [`"${STREAK}": "yes"`, entry(STREAK, 'yes')],
  ['"accuracy/a.percent": 101', entry('accuracy/a', { at: 1, percent: 101 })],
  ['"missed/a.due": "soon"', entry('missed/a', { at: 1, due: 'soon' })],
  ['"setting/sound": "loud"', preference('setting/sound', 'loud')],
  ['"setting/theme": {}', preference('setting/theme', {})],
  ['"size/2048": 99', preference('size/2048', 99)],
  ['"current/2048/4": 7', preference('current/2048/4', 7)],
  ['"arrival/2048/4.cursor"', preference('arrival/2048/4', { cursor: UNPRINTABLE, isNew: true })],
])('refuses %s by name, and writes nothing', async (name, change) => {
  const tab = await openTab();
  await restore(tab, change);
  expect(noticesOf(tab)).toEqual([expect.stringContaining(name)]);
  expect([await storedGames(), tab.progress.all.size, tab.preferences.all.size]).toEqual([[], 0, 0]);
});

it('refuses an impossible fact by name', async () => {
  const backup = JSON.parse(testText('fixtures/storage/backup-v4.json'));
  backup.facts[0].score = 1e308;
  expect(() => readBackup(JSON.stringify(backup))).toThrow('"facts.0.score"');
});

it('replaces bad values that an earlier release stored', async () => {
  const tab = await openTab();
  tab.preferences.set('arrival/fifteen/3', { cursor: UNPRINTABLE });
  await restore(tab);
  expect(noticesOf(tab)).toEqual([expect.stringMatching(/^Restored \d+ games and the settings/)]);
  expect(tab.preferences.get('arrival/fifteen/3')).toEqual({ cursor: 0, isNew: true });
});

it('says what it wrote when it fails on the way', async () => {
  const tab = await openTab();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(tab.preferences, 'setAll').mockImplementationOnce(() => {
    throw new Error('unforeseen');
  });
  await restore(tab);
  expect(noticesOf(tab)).toEqual([expect.stringMatching(/^The restore was stopped. Restored \d+ games.$/)]);
});

it('stops saying that games could not be saved once they are', async () => {
  const tab = await openTab();
  const freeStorage = fillStorage();
  await restore(tab);
  expect(noticesOf(tab).join()).toContain('could not be saved');
  freeStorage();
  await tab.connection.saveAll();
  expect(noticesOf(tab)).toEqual([]);
});

it('bad values that an earlier release stored stay out of a backup', async () => {
  const tab = await openTab();
  tab.results.add([{ attempt: 'a', game: '2048', size: 4, at: 1, beganAt: 1, score: 1e15 }]);
  tab.progress.set(STREAK, { at: UNPRINTABLE });
  tab.preferences.set('size/2048', 99);
  await settle(tab);
  expect(readBackup((await backUp(tab)).text)).toEqual({
    games: [],
    preferences: {},
    progress: {},
    facts: [],
  });
});
