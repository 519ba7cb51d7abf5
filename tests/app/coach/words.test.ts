import { expect, it } from 'vitest';
import { hobbyistPlayer, play2048, randomPlayer } from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { causeOf } from '../../../src/app/coach/cause.ts';
import { wordsOfHint } from '../../../src/app/coach/hintWords.ts';
import { riskOf, wordsOfVerdict } from '../../../src/app/coach/verdictWords.ts';
import { slidTiles } from '../../../src/coach/2048/board/slidTiles.ts';
import { HOMES } from '../../../src/coach/2048/corner/home.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { load2048Coach } from '../../../src/modules/coach.ts';
import { grid } from '../../support/grids.ts';

const coach = await load2048Coach();
const TOP_LEFT = { method: 'corner', home: HOMES[0] };

it.each([
  [
    '2 16 32 8/8 64 2 4/16 2 16 128/4 2 8 0',
    'right',
    {},
    'Right risked getting stuck',
    /within 4 moves: 99%\. Down was/,
    '4,1 4,2 4,3',
  ],
  [
    '64 8 0 0/2 0 0 0/0 0 0 0/0 0 0 2',
    'right',
    TOP_LEFT,
    'Right pulled your 64 out of its corner',
    /out of the way/,
    '1,1',
  ],
  [
    '0 64 8 0/0 2 0 0/0 0 0 0/0 0 0 0',
    'right',
    TOP_LEFT,
    'Right missed the chance to put your 64 in the corner',
    /Left/,
    '1,2',
  ],
  [
    '64 32 0 0/2 0 0 0/4 0 0 0/2 0 0 2',
    'down',
    TOP_LEFT,
    'Down pulled your 32 away from your side',
    /behind/,
    '1,2',
  ],
  [
    '64 32 16 8/4 8 0 0/0 0 2 0/0 0 0 0',
    'up',
    TOP_LEFT,
    'Up walked into a trap',
    /force you to swipe down/,
    '3,3',
  ],
  ['256 128 32 4/8 32 256 64/16 8 0 0/4 2 0 0', 'right', TOP_LEFT, /^Right /, /the time to swipe down/, /\d/],
])('on %s, says what %s did', (board, played, options, headline, detail, cells) => {
  const verdict = coach.judge(grid(board), options).find(({ direction }) => direction === played);
  const words = wordsOfVerdict(verdict, grid(board));
  expect(words.headline).toMatch(headline);
  expect(words.detail).toMatch(detail);
  expect(causeOf(verdict, grid(board)).cells.join(' ')).toMatch(cells);
  expect(riskOf(verdict, grid(board))).not.toMatch(new RegExp(`\\b${verdict.better} was|time to`, 'i'));
});

it('rings tiles for every slip, and names only one that the move shifts or that it speaks of', () => {
  const players = [randomPlayer(new Random(1)), hobbyistPlayer(new Random(1))];
  const kinds = new Set();
  for (const { before } of players.flatMap((player) => [...playedMoves(play2048(player, 'causes'))])) {
    for (const verdict of coach
      .judge(before, { method: 'corner', level: 'quick' })
      .filter(({ isSlip }) => isSlip)) {
      const { kind, cells, tile } = causeOf(verdict, before);
      const ringed = cells.map(([row, column]) => before[row - 1][column - 1]);
      const shifted = slidTiles(before, verdict.played).flatMap(({ hasMoved, from }) =>
        hasMoved ? from.map(String) : [],
      );
      kinds.add(kind);
      expect(Math.min(...ringed)).toSatisfy((least) => least > 0 && least < Infinity);
      if (kind === 'corner' || kind === 'side')
        expect([shifted, ringed[0]]).toEqual([expect.arrayContaining(cells.map(String)), tile]);
    }
  }
  expect(kinds.size).toBeGreaterThan(7);
});

it('words a detour of Fifteen', () => {
  expect(wordsOfVerdict({ played: 'left', better: 'down', loss: 2 }, [])).toEqual({
    headline: 'Left led to 2 extra moves',
    detail: 'Down was better.',
  });
});

it.each([
  [{ aim: { kind: 'merge', tile: 32, nextTo: 32 } }, 'Merges the 16s, next to your 32.'],
  [{ leaving: 'side' }, 'Leaves your side this once: staying is riskier.'],
  [
    { aim: { kind: 'room' }, caveat: 'fallback' },
    'Merges small tiles to make room. This comes from a simpler coach.',
  ],
])('words a hint with %j', (facts, detail) => {
  expect(wordsOfHint({ direction: 'up', caveat: null, ...facts })).toEqual({ headline: 'Up', detail });
});
