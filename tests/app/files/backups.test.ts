import { expect, it } from 'vitest';
import { open } from '../../../src/app/commands.ts';
import { backUp } from '../../../src/app/files/backups.ts';
import { testText } from '../../support/files.ts';
import {
  newDevice,
  noticesOf,
  openTab,
  playMoves,
  sessionOf,
  settle,
  startGame,
  storedGames,
} from '../support.ts';

const VERSION_1 = testText('fixtures/storage/backup-v1.json');
const lengthsStored = async () =>
  (await storedGames()).map(({ session }) => session.length).sort((a, b) => a - b);
const restore = (app, content) => open(app, new Blob([content]), 'file');

it.each([
  ['as it was written', VERSION_1],
  ['pretty-printed, with CRLF', JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll('\n', '\r\n')],
  [
    'with its keys sorted',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(VERSION_1)).sort().reverse())),
  ],
  ['as UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
])('a backup of version 1 restores whole: %s', async (_, content) => {
  await restore(await openTab(), content);
  expect(JSON.parse(await backUp(await openTab()))).toEqual(JSON.parse(VERSION_1));
});

it.each([
  ['cut short', VERSION_1.slice(0, -40), 'cut short'],
  ['from a later release', VERSION_1.replace('"version":1', '"version":2'), 'version 2'],
  ['with a field of the wrong type', VERSION_1.replace('"cursor":298', '"cursor":"x"'), 'games.4.cursor'],
  [
    'with a move against the rules',
    VERSION_1.replace('[2658,3329,', '[2658,1,'),
    'game 5 of the backup: move 2',
  ],
])('a backup %s is refused, and changes nothing', async (_, content, cause) => {
  const tab = await openTab();
  await restore(tab, content);
  expect(noticesOf(tab)).toEqual([expect.stringContaining(cause)]);
  expect(await storedGames()).toEqual([]);
  expect(tab.settings.get('theme')).toBe('system');
});

it('restoring keeps the longer of two lines, keeps both when they part, and can be repeated', async () => {
  const phone = await openTab();
  startGame(phone);
  playMoves(phone, 5);
  const early = await backUp(phone);
  playMoves(phone, 5, ['left', 'down']);
  const late = await backUp(phone);

  await restore(phone, early);
  expect(await lengthsStored()).toEqual([10]);

  newDevice();
  const tablet = await openTab();
  await restore(tablet, early);
  await restore(tablet, late);
  await settle(tablet);
  expect([sessionOf(tablet).length, await lengthsStored()]).toEqual([10, [10]]);

  newDevice();
  const laptop = await openTab();
  await restore(laptop, early);
  playMoves(laptop, 2, ['up', 'right']);
  for (const _ of ['once', 'twice']) {
    await restore(laptop, late);
    expect([sessionOf(laptop).length, await lengthsStored()]).toEqual([7, [7, 10]]);
  }
});
