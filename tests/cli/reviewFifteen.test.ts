import { expect, it } from 'vitest';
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
  expect(wrongWay.out).toContain('This cost 4 moves. Sliding left was better.');
  const tooFar = await tileslide(['review', '-'], '1 2 3/0 4 6/7 5 8\nL2');
  expect(tooFar.out).toContain('This cost 2 moves. Sliding fewer tiles left was better.');
  expect(tooFar.out).toMatch(/left ×2 +inaccuracy +coach: fewer tiles/);
});
