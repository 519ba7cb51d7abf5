import { expect, it } from 'vitest';
import { SEGMENT_MOVES } from '../../src/engine/line.ts';
import { Game, range, replay } from '../../src/index.ts';
import { playRandomly } from '../support/games.ts';

const played = (moves) => playRandomly(new Game(undefined, { size: 6, seed: 'history' }), moves);
const standing = (game) => [game.getState(), game.getScore()];

it('undoes to the opening position and no further, and redoes to the end', () => {
  const game = played(5);
  for (const _ of range(1, 9)) game.undo();
  expect([...standing(game), game.canUndo(), game.canRedo()]).toEqual([...standing(played(0)), false, true]);
  expect(game.getRecord().turns).toHaveLength(1);
  for (const _ of range(1, 9)) game.redo();
  expect([...standing(game), game.canRedo()]).toEqual([...standing(played(5)), false]);
});

it.each([
  ['with', 'history'],
  ['without', undefined],
])('never draws another tile after an undo, %s a seed', (_, seed) => {
  const { header, turns } = played(5).getRecord();
  const game = playRandomly(replay({ header: { ...header, seed }, turns }), 6);
  const record = game.getRecord();
  game.undo();
  game.move(record.turns.at(-1).command);
  expect(game.getRecord()).toEqual(record);
});

it('drops the undone turns at a new move', () => {
  const game = played(5);
  game.undo();
  game.undo();
  game.moveDown();
  expect([game.canRedo(), game.getRecord().turns.length]).toEqual([false, 5]);
});

it.each([0, 1, SEGMENT_MOVES - 1, SEGMENT_MOVES, SEGMENT_MOVES + 1, 2 * SEGMENT_MOVES])(
  'seeks to move %i across checkpoints, and branches from there',
  (cursor) => {
    const [game, twin] = [played(2 * SEGMENT_MOVES), played(cursor)];
    game.seek(cursor);
    expect(standing(game)).toEqual(standing(twin));
    for (const each of [game, twin]) {
      each.moveDown();
      each.moveLeft();
      each.undo();
    }
    expect(game.getRecord({ short: true })).toEqual(twin.getRecord({ short: true }));
  },
);

it('tells listeners of each change with all its events, until they unsubscribe', () => {
  const game = new Game(undefined, { seed: 'listen' });
  const changes = [];
  const unsubscribe = game.subscribe((change) => changes.push(change));
  const [start, move] = playRandomly(game, 1).getRecord().turns;
  game.undo();
  game.undo();
  game.redo();
  game.restart();
  unsubscribe();
  game.start();
  expect(changes).toEqual([
    { kind: 'turn', turn: start },
    { kind: 'turn', turn: move },
    { kind: 'undo', turn: move },
    { kind: 'redo', turn: move },
    { kind: 'reset' },
  ]);
});
