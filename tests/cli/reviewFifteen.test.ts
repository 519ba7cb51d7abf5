import { expect, it } from 'vitest';
import { readGame } from '../../src/index.ts';
import { reviewGame } from '../../src/modules/coach.ts';
import { jsonOf, tileslide } from '../support/terminal.ts';

const EIGHT = '1 0 3/4 2 5/7 8 6';

it('reviews a Fifteen against the optimum', async () => {
  const game = `${EIGHT}\nRLULU`;
  const { moves, tiles, turningPoints } = await jsonOf(['review', '-'], game);
  expect(moves.map(({ grade }) => grade === 'best')).toEqual([false, true, true, true, true]);
  expect([tiles, turningPoints.length]).toEqual([{ made: 5, optimum: 3, wasted: 2 }, 1]);
  expect((await tileslide(['review', '-'], game)).out).toMatch(/Accuracy: 60\.0%[\s\S]*Move 1, right/);
});

it('words what a turn cost, and tells a slide that went too far from one that went the wrong way', async () => {
  const wrongWay = await tileslide(['review', '-'], '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15\nD2');
  expect(wrongWay.out).toContain(
    'This cost 4 moves. The step was to turn 10 and 14 in. Sliding left was better.',
  );
  const tooFar = await tileslide(['review', '-'], '1 2 3/0 4 6/7 5 8\nL2');
  expect(tooFar.out).toContain(
    'This cost 2 moves. The step was to turn 7 and 4 in. Sliding fewer tiles left was better.',
  );
  expect(tooFar.out).toMatch(/left ×2 +inaccuracy +coach: fewer tiles/);
});

it('reviews by rows when asked, as the library does', async () => {
  const game = `${EIGHT}\nUDULU`;
  const record = await readGame(game);
  expect(await jsonOf(['review', '-', '--method', 'rows'], game)).toEqual(
    await reviewGame(record, { method: 'rows' }),
  );
  expect(await reviewGame(record)).not.toHaveProperty('rows');
  expect((await tileslide(['review', '-', '--method', 'rows'], game)).out).toContain(
    '  Row 1: 1 slid, 0 wasted. The coach needs 1.\n  Rows 2 and 3: 4 slid, 2 wasted. The coach needs 2.\n',
  );
});

it('gives a detour its whole cost, with the step that was at hand, and says how it measured', async () => {
  const { out } = await tileslide(['review', '-'], '0 1 2/4 5 3/7 8 6\nLURUDLDLUU');
  expect(out).toContain('Measured against the shortest way. The shortest way: 4.');
  expect(out).toContain('Wasted: 6.');
  expect(out).toContain(
    'Move 2, up. This cost 6 moves. The step was to turn 2 and 3 in. Sliding left was better.',
  );
});

it('refuses an unknown method, and any for 2048', async () => {
  await expect(reviewGame(await readGame(EIGHT), { method: 'spiral' })).rejects.toMatchObject({
    code: 'bad-argument',
  });
  expect(await tileslide(['review', '-', '--method', 'spiral'], EIGHT)).toMatchObject({
    code: 2,
    err: expect.stringContaining('rows or columns'),
  });
  expect(await tileslide(['review', '-', '--method', 'rows'], '2 2 0/0 0 0/0 0 0')).toMatchObject({
    code: 2,
    err: expect.stringContaining('goes with a Fifteen'),
  });
});
