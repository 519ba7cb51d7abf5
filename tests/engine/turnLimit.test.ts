import { expect, it } from 'vitest';
import { Line, SEGMENT_MOVES } from '../../src/engine/line.ts';
import { MAX_TURNS, Session } from '../../src/engine/session.ts';
import { rulesFifteen } from '../../src/games/fifteen/rules.ts';
import { grid } from '../support/grids.ts';

it('play stops at the turn limit', () => {
  const before = { grid: grid('1 2 3/4 0 5/7 8 6'), score: 0 };
  const [up, down] = ['up', 'down'].map((direction) => ({ direction, count: 1, spawn: null }));
  const line = new Line();
  for (let index = 0; index < MAX_TURNS - 2; index++) {
    line.push(index % 2 ? down : up, index % SEGMENT_MOVES ? null : before);
  }
  const session = new Session(rulesFifteen, { size: 3, board: before.grid });
  session.resume(null, line);
  expect([up, down, up].map((move) => session.play(move) !== null)).toEqual([true, true, false]);
  expect(session.legalMoves).toEqual([]);
});
