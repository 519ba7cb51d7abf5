import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { isInputError } from '../../../src/engine/inputError.ts';
import { formatLink } from '../../../src/formats/link/link.ts';
import { exportLog } from '../../../src/formats/log/log.ts';
import { readGame } from '../../../src/formats/readGame.ts';
import { readBackup } from '../../../src/storage/backupReader.ts';
import { BACKUP_LIMITS } from '../../../src/storage/backupWriter.ts';
import { expectWhole } from '../../support/backups.ts';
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
const restore = (app, content) => open(app, new Blob([content]), 'backup');
const textOfBackup = async (app) => (await backUp(app)).text;

it.each([
  ['as it was written', VERSION_1],
  ['pretty-printed, with CRLF', JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll('\n', '\r\n')],
  [
    'with its keys sorted',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(VERSION_1)).sort().reverse())),
  ],
  ['in a Markdown fence', `\`\`\`json\n${VERSION_1}\`\`\`\n`],
  ['as UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
])('a backup of version 1 restores whole: %s', async (_, content) => {
  await restore(await openTab(), content);
  await expectWhole(await openTab(), 1);
});

it.each([
  ['cut short', VERSION_1.slice(0, -40), 'cut short'],
  ['that is one game', testText('logs/fifteen-solved.jsonl'), 'one game of Fifteen 4×4, not a backup'],
  ['that is a letter', 'Dear Sir', 'not a Tileslide backup'],
  ['nested without end', VERSION_1.replace('true', '['.repeat(99)), 'far more than any real game or backup'],
  ['from a later release', VERSION_1.replace('"version":1', '"version":5'), 'newer Tileslide'],
  [
    'with a field of the wrong type',
    VERSION_1.replace('"cursor":298', '"cursor":"x"'),
    'no sense: "cursor": "x". Ask for a fresh copy. The trouble is at game 5.',
  ],
  ['with a move against the rules', VERSION_1.replace('[2658,3329,', '[2658,1,'), 'game 5, move 2'],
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
  const early = await textOfBackup(phone);
  playMoves(phone, 5, ['left', 'down']);
  const late = await textOfBackup(phone);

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

it.each([2, 3, 4])('a backup of version %i restores whole, and twice is as once', async (version) => {
  for (const _ of ['once', 'twice']) {
    await restore(await openTab(), testText(`fixtures/storage/backup-v${version}.json`));
    await expectWhole(await openTab(), version);
  }
});

it.each([
  ['games', `[${'{},'.repeat(100_000)}{}]`, '100,000'],
  ['preferences', `{${'"a":1,'.repeat(1000)}"a":1}`, '1,000'],
  ['unheardOf', `[${'0,'.repeat(1000)}0]`, '1,000'],
])('refuses too many %s without parsing them', (field, value, limit) => {
  const parse = vi.spyOn(JSON, 'parse');
  expect(() => readBackup(`{"format":"tileslide-backup","version":4,"${field}":${value}}`)).toThrow(
    `at most ${limit} entries in "${field}"`,
  );
  expect(parse).not.toHaveBeenCalled();
});

it('leaves the oldest games out of a backup that it would refuse, and keeps their results', async () => {
  const tab = await openTab();
  for (const seed of 'abc') {
    startGame(tab, { seed });
    playMoves(tab, 5);
    await settle(tab);
  }
  const { games } = BACKUP_LIMITS;
  onTestFinished(() => Object.assign(BACKUP_LIMITS, { games }));
  BACKUP_LIMITS.games = 2;
  const { text, isTooLarge } = await backUp(tab);
  const backup = readBackup(text);
  expect([isTooLarge, backup.games.map(({ session }) => session.header.seed), backup.facts.length]).toEqual([
    true,
    ['b', 'c'],
    3,
  ]);
});

it('leaves out the board that the solver is open on', async () => {
  const tab = await openTab();
  tab.preferences.set('solver', 'solve=2,2,0/0,0,0/0,0,4');
  expect(JSON.parse((await backUp(tab)).text).preferences).toEqual({});
});

it('keeps notes that this release does not know', async () => {
  await restore(await openTab(), VERSION_1.replace('"imported":true,', '"imported":true,"mood":{"calm":1},'));
  expect(JSON.parse(await textOfBackup(await openTab())).games[0].notes.mood).toEqual({ calm: 1 });
});

it('whatever game a backup is accepted with can be exported, shared and opened again', async () => {
  const odd = fc.oneof(
    fc.constantFrom('yesterday', '2026-13-45', '2026-01-02', 3, 4.5, 16, true, null),
    fc.jsonValue(),
  );
  const field = fc.constantFrom('game', 'size', 'seed', 'target', 'board', 'startedAt', 'assisted');
  let accepted = 0;
  const property = fc.asyncProperty(fc.nat(3), field, odd, async (index, name, value) => {
    const backup = JSON.parse(VERSION_1);
    backup.games[index].header[name] = value;
    let game: ReturnType<typeof readBackup>['games'][number];
    try {
      [game] = readBackup(JSON.stringify({ ...backup, games: [backup.games[index]] })).games;
    } catch (error) {
      return void expect(isInputError(error)).toBe(true);
    }
    accepted++;
    for (const text of [exportLog(game.session), formatLink(game.session)]) {
      expect((await readGame(text)).session.grid).toEqual(game.session.grid);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
  expect(accepted).toBeGreaterThan(30);
});
