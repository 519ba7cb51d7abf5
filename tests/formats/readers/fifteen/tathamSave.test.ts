import { expect, it } from 'vitest';
import { anyFifteenPlay, forAll } from '../../../support/games.ts';
import { gridText } from '../../../support/grids.ts';
import { refusalOf, sessionIn } from '../../../support/reading.ts';

function saveOf(tiles, actions, present = actions.length + 1) {
  const size = Math.sqrt(tiles.length);
  const records = [
    ['SAVEFILE', "Simon Tatham's Portable Puzzle Collection"],
    ['GAME', 'Fifteen'],
    ['CPARAMS', `${size}x${size}`],
    ['DESC', tiles],
    ['NSTATES', actions.length + 1],
    ['STATEPOS', present],
    ...actions.map((action) => (action[0] === 'M' ? ['MOVE', action] : [action, 'S'])),
  ];
  return records.map(([key, value]) => `${key.padEnd(8)}:${`${value}`.length}:${value}\n`).join('');
}

const TILES = [1, 2, 3, 4, 5, 6, 0, 7, 8];
const SAVE = saveOf(TILES, ['M0,1', 'M2,1']);

it('reads any play, without the moves that were undone', () =>
  forAll(anyFifteenPlay(3), async (session) => {
    const gaps = [...session.turns()].slice(1).map(({ events }) => events.at(-1).from);
    const actions = gaps.map(([row, column]) => `M${column - 1},${row - 1}`);
    const read = await sessionIn(saveOf(session.copy(0).grid.flat(), actions, session.length));
    const { grid, length, score } = session.copy(session.length - 1);
    expect(read).toMatchObject({ grid, length, score });
  }));

it('reads a save whose spaces became no-break ones', async () => {
  expect((await sessionIn(SAVE.replaceAll(' ', '\u00a0'))).length).toBe(2);
});

it.each([
  [['M0,0', 'RESTART', 'M1,2'], '1 2 3/4 5 6/7 0 8', 1],
  [['M0,0', 'SOLVE'], '1 2 3/4 5 6/7 8 0', 0],
  [['SOLVE', 'M2,0', 'M1,0'], '1 0 2/4 5 3/7 8 6', 1],
  [['M2,2', 'M2,1'], '1 2 3/4 5 0/7 8 6', 0],
])('begins anew after a jump or a solve: %j', async (actions, board, moves) => {
  const { grid, length } = await sessionIn(saveOf(TILES, actions));
  expect([gridText(grid), length]).toEqual([board, moves]);
});

it.each([
  ['another puzzle', SAVE.replace('7:Fifteen', '7:Sixteen'), { code: 'unknown-game', found: '"Sixteen"' }],
  ['a lost line', SAVE.slice(0, SAVE.lastIndexOf('MOVE')), { code: 'damaged' }],
  ['a line cut short', SAVE.slice(0, -2), { code: 'damaged', line: 8 }],
  ['a diagonal move', SAVE.replace('M0,1', 'M1,1'), { code: 'illegal-move', line: 7 }],
  ['a move off the board', saveOf(TILES, ['SOLVE', 'M9,2']), { code: 'illegal-move', line: 8 }],
  ['two saves', SAVE + SAVE, { code: 'several-games' }],
])('refuses %s', async (_, text, refusal) =>
  expect(await refusalOf(text)).toMatchObject({ ...refusal, format: 'tatham' }),
);
