import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { gridText } from '../../../support/grids.ts';
import { boardIn, refusalOf, sessionIn } from '../../../support/reading.ts';

const SCRAMBLED = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';
const TIMES = [0, 40, 90, 200, 260];
const packed = (text) => deflateSync(text).toString('base64');
const linkOf = (items) =>
  `https://slidysim.github.io/replay?r=${encodeURIComponent(packed(JSON.stringify(items)))}`;
const longLinkOf = (width, height, solve) =>
  linkOf([{ width, height }, packed(solve), ...new Array(8).fill(-1)]);
const SHORT = linkOf(['U3L2', 9000, SCRAMBLED, TIMES]);

it.each([
  ['a short link', SHORT, [90, 260]],
  ['one without padding, in a sentence', `Look (${SHORT.replaceAll('%3D', '')}).`, [90, 260]],
  ["a leaderboard's link", SHORT.replace('/replay?', '/lb?'), [90, 260]],
  ['a long link', longLinkOf(4, 4, `U3L2;0.26;5;19;-1;[${TIMES}]`), [90, 260]],
  ['one without times', linkOf(['U3L2', 9000, SCRAMBLED, -1]), [undefined, undefined]],
  ['one without a scramble', linkOf(['U3L2']), [undefined, undefined]],
])('%s gives the scramble, and each turn the time of its last tile', async (_, link, times) => {
  const session = await sessionIn(link);
  expect([gridText(session.header.board), session.status]).toEqual([SCRAMBLED, 'win']);
  expect([...session.turns()].map(({ ms }) => ms)).toEqual(times);
});

it('takes the size of a long link from its entry', async () => {
  expect((await sessionIn(longLinkOf(6, 6, 'L'))).header.size).toBe(6);
});

it('is a mere title above a board', async () =>
  expect(await boardIn(`${SHORT}\n${SCRAMBLED}`)).toBe(SCRAMBLED));

it.each([
  ['cut short', SHORT.slice(0, -12), { code: 'damaged' }],
  ['in lower case', SHORT.toLowerCase(), { code: 'damaged' }],
  ['oblong', longLinkOf(4, 3, 'L'), { code: 'not-square' }],
  ['too large a board', longLinkOf(100_000, 100_000, 'L'), { code: 'bad-size' }],
  ['too small a board', longLinkOf(3, 3, 'L3'), { code: 'illegal-move' }],
  ['several solves', longLinkOf(4, 4, 'U3L2,UL;1,2'), { code: 'several-games' }],
  ['two links', `${SHORT} ${linkOf(['L'])}`, { code: 'several-games' }],
  ['past the cap', linkOf([' '.repeat(8_000_000)]), { code: 'too-large', limit: 8_000_000 }],
])('refuses a link: %s', async (_, link, refusal) => {
  expect(await refusalOf(link)).toMatchObject({ ...refusal, format: 'slidysim' });
});
