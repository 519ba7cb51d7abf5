import { expect, it } from 'vitest';
import { OPPOSITE } from '../../../../src/board/direction.ts';
import { anyFifteenPlay, forAll } from '../../../support/games.ts';
import { gridText, SOLVED } from '../../../support/grids.ts';
import { boardIn, refusalOf, sessionIn } from '../../../support/reading.ts';

const SCRAMBLED = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';
const EIGHT = '1 2 3/4 0 5/7 8 6';

it('reads any play from the labelled lines of a chat', () =>
  forAll(anyFifteenPlay(3), async (session) => {
    const letters = [...session.turns()]
      .slice(1)
      .map(({ command, count = 1 }) => command[0].toUpperCase() + count);
    const board = gridText(session.copy(0).grid);
    const chat = `Rudolf, 12:30\n**Scramble:** ${board}\nMoves: 41\nOptimal solution [9]: ||${letters.join('')}||\nDuration 5 s`;
    const read = await sessionIn(chat);
    expect([read.grid, read.length, read.score]).toEqual([session.grid, session.length, session.score]);
  }));

it("reads any play in the gap's letters, where the tiles' way hits a wall", () =>
  forAll(anyFifteenPlay(1), async (session) => {
    const letters = [...session.turns()].slice(1).map(({ command }) => OPPOSITE[command][0]);
    expect(await boardIn(`${gridText(session.copy(0).grid)}\n${letters.join('')}`)).toBe(
      gridText(session.grid),
    );
  }));

it.each([
  `${SCRAMBLED}\nSolution found in 5 moves: dddrr`,
  `${SCRAMBLED}\nSolution found in 5 moves:\n\nddd\nrr\nElapsed time 2 ms`,
  `${SCRAMBLED}\ndown, down, down, right, right`,
  `${SCRAMBLED}\nUp, Up, Up, Left, Left`,
  `Solution: U3L2\nScramble: ${SCRAMBLED}`,
  'U3L2',
  'dddrr',
  'Solution: `U3 L2`',
])('%j solves the puzzle', async (text) => expect(await boardIn(text)).toBe(SOLVED));

it("keeps the tiles' way where both are legal and neither solves", async () => {
  expect(await boardIn(`${EIGHT}\nu`)).toBe('1 2 3/4 8 5/7 0 6');
});

it.each([
  ['L', 3],
  ['U2L2', 3],
  ['UL4', 5],
  ['U7', 8],
])('plays %s alone on the smallest board', async (text, size) => {
  expect(await sessionIn(text)).toMatchObject({ header: { size }, status: 'win' });
});

it.each([
  [`${SCRAMBLED}\nDDD`, { code: 'two-readings', format: 'solution' }],
  [`${SCRAMBLED}\ndddrrr`, { code: 'illegal-move', line: 2, move: 6 }],
  [`${SCRAMBLED}\nD3R2`, { code: 'illegal-move', move: 1 }],
  [`${SCRAMBLED}\nXUULL`, { code: 'illegal-move', found: '"X"' }],
  [`Scramble: ${SCRAMBLED}\nSolution: U3L2\nSolution: UUULL`, { code: 'several-games' }],
  [`Scramble: ${SCRAMBLED}\nSolution: U3L2\nScramble: ${SOLVED}`, { code: 'several-games' }],
  [`${SCRAMBLED}\nSolution:`, { code: 'damaged', line: 2 }],
  [`Scramble: ${SCRAMBLED.replace('3', 'e')}\nSolution: U3L2`, { code: 'bad-tile', found: '"e"' }],
  [`${SCRAMBLED.replace('3', 'e')}\nU3L2`, { code: 'bad-tile', found: '"e"' }],
  ['U8', { code: 'bad-size', found: '9' }],
  ['U2R2', { code: 'illegal-move' }],
  [`U${'9'.repeat(400)}`, { code: 'illegal-move' }],
])('refuses %j', async (text, refusal) => expect(await refusalOf(text)).toMatchObject(refusal));
