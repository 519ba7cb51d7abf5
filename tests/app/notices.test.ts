import { expect, it } from 'vitest';
import { open } from '../../src/app/files/open.ts';
import { deleteGame } from '../../src/app/play/fromHistory.ts';
import { idOf, noticesOf, openTab, playMoves, startGame } from './support.ts';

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
    'Could not open that text. It is no game or board that Tileslide knows. Your games are as they were.',
  ]);
  await open(tab, '2 0 0/0 0 0/0 0 4', 'text');
  expect(noticesOf(tab)).toEqual([]);
});

it('shows no hidden character from a file', async () => {
  const tab = await openTab();
  await open(tab, '{"format":"tileslide","version":1,"game":"a\u202e\u009b\\u001b","size":4}', 'text');
  expect(noticesOf(tab)).toEqual([expect.stringMatching(/^[ -~]*but not "a[ -~]*$/)]);
});
