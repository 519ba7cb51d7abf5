import { expect, it } from 'vitest';
import { any2048Play, forAll } from '../../../support/games.ts';
import { gridText } from '../../../support/grids.ts';
import { boardIn, refusalOf } from '../../../support/reading.ts';
import { SAMPLES } from '../../../support/samples.ts';

const stateOf = (grid) => ({
  grid: {
    size: grid.length,
    cells: grid.map((_, x) => grid.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null))),
  },
});

it.each([
  ['pretty-printed', (state) => JSON.stringify(state, null, 2)],
  ['as a quoted string', (state) => JSON.stringify(JSON.stringify(state))],
])('reads any board %s', (_, print) =>
  forAll(any2048Play(8), async ({ grid }) =>
    expect(await boardIn(print(stateOf(grid)))).toBe(gridText(grid)),
  ),
);

const STATE = SAMPLES['game state'];

it.each([
  ['a state cut short', STATE.slice(0, 200), 'damaged'],
  ['a short column', STATE.replace('null,null', 'null'), 'not-square'],
  ["a fork's tile", STATE.replace('256', '233'), 'bad-tile'],
])('refuses %s', async (_, text, code) =>
  expect(await refusalOf(text)).toMatchObject({ code, format: 'original' }),
);
