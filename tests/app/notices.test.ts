import { expect, it, vi } from 'vitest';
import { askHint } from '../../src/app/coach/client.ts';
import { open } from '../../src/app/files/open.ts';
import { deleteGame } from '../../src/app/play/fromHistory.ts';
import { grid } from '../support/grids.ts';
import { fillStorage, idOf, noticesOf, openTab, playMoves, startGame } from './support.ts';

it('the Undo of a delete stays in sight beside the next notice', async () => {
  const tab = await openTab();
  startGame(tab);
  playMoves(tab, 2);
  await deleteGame(tab, (await tab.savedGames.read(idOf(tab))).game);
  for (const words of ['one', 'two']) tab.notices.show({ text: () => words });
  expect(tab.notices.shown.value.map(({ text }) => text())).toEqual(['The game was deleted.', 'two']);
});

it('an error is gone after a success', async () => {
  const tab = await openTab();
  await open(tab, 'no game', 'text');
  expect(noticesOf(tab)).toEqual([
    'Could not open that text. Tileslide finds no game or board in it. Check that it is the right one. Your games are as they were.',
  ]);
  await open(tab, '2 0 0/0 0 0/0 0 4', 'text');
  expect(noticesOf(tab)).toEqual([]);
});

it('trouble with storage is gone once storage answers', async () => {
  const tab = await openTab();
  await tab.connection.attempt(() => Promise.reject(new DOMException('no', 'SecurityError')));
  expect(noticesOf(tab)).toEqual([expect.stringContaining('not letting Tileslide save')]);
  await tab.progress.load();
  expect(noticesOf(tab)).toEqual([]);
});

it('“Could not ask the coach” is gone once the coach answers anyone', async () => {
  const tab = await openTab();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await tab.notices.refuse('failed.coach', new Error('stopped'));
  await askHint('fifteen', grid('1 0 3/4 2 5/7 8 6'), {});
  expect(noticesOf(tab)).toEqual([]);
});

it('shows no hidden character from a file', async () => {
  const tab = await openTab();
  await open(tab, '{"format":"tileslide","version":1,"game":"a\u202e\u009b\\u001b","size":4}', 'text');
  expect(noticesOf(tab)).toEqual([expect.stringMatching(/^[ -~]*but not "a[ -~]*$/)]);
});

it('a warning that moves are not saved stays in sight beside any later notice', async () => {
  const tab = await openTab();
  fillStorage();
  startGame(tab);
  playMoves(tab, 1);
  await vi.waitUntil(() => noticesOf(tab).length > 0);
  for (const stays of [undefined, 'until the next', 'until dismissed']) {
    tab.notices.show({ text: () => 'other', stays });
    expect(tab.notices.shown.value.map(({ text }) => text())).toEqual([
      expect.stringContaining('not being saved'),
      'other',
    ]);
  }
});
