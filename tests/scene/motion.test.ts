import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planMotion } from '../../src/scene/motion.ts';
import { anyPlayedGame, PROPERTY_RUNS } from '../support/games.ts';

const MERGE = {
  type: 'merge',
  from: [
    [1, 1],
    [1, 3],
  ],
  to: [1, 1],
  value: 4,
};
const SPAWN = { type: 'spawn', at: [2, 2], value: 2 };
const sketch = (tracks) => tracks.map(({ effect, value, from, to }) => `${effect} ${value} ${from}>${to}`);

it('slides two tiles together, pops their sum on top, and grows the new tile as the slide ends', () => {
  const tracks = planMotion([MERGE, SPAWN], 'forward');
  expect(sketch(tracks)).toEqual(['grow 2 2,2>2,2', 'slide 2 1,1>1,1', 'slide 2 1,3>1,1', 'pop 4 1,1>1,1']);
  expect(tracks.map(({ delay }) => delay > 0)).toEqual([true, false, false, true]);
});

it('plays the same motion backwards for an undo', () => {
  expect(sketch(planMotion([MERGE, SPAWN], 'backward'))).toEqual([
    'shrink 2 2,2>2,2',
    'slide 2 1,1>1,1',
    'slide 2 1,1>1,3',
  ]);
});

it('ends every turn and every undo with one sprite on each changed cell, showing its tile', () => {
  const property = fc.property(anyPlayedGame, (game) => {
    let before = game.getState();
    game.subscribe(({ kind, turn }) => {
      const after = game.getState();
      const tracks = planMotion(turn.events, kind === 'undo' ? 'backward' : 'forward');
      const staying = tracks.filter(({ stays }) => stays);
      // The board as the eye has it: tiles leave where their tracks begin, and arrive where they stay.
      const seen = structuredClone(before);
      for (const {
        from: [row, column],
      } of tracks)
        seen[row - 1][column - 1] = 0;
      for (const {
        to: [row, column],
        value,
      } of staying)
        seen[row - 1][column - 1] = value;
      expect(seen).toEqual(after);
      expect(new Set(staying.map(({ to }) => String(to))).size).toBe(staying.length);
      before = after;
    });
    game.undo();
    game.redo();
  });
  fc.assert(property, PROPERTY_RUNS);
});
