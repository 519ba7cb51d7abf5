import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Game, GameOfFifteen } from '../../src/index.ts';
import { anyPlayedGame, PROPERTY_RUNS, playRandomly } from '../support/games.ts';
import { grid } from '../support/grids.ts';

it.each([
  [GameOfFifteen, '1 2 3/4 0 5/7 8 6', ['up', 'down', 'left', 'right']],
  [GameOfFifteen, '0 1 3/4 2 5/7 8 6', ['up', 'left']],
  [GameOfFifteen, '1 2 3/4 5 6/7 8 0', []],
  [Game, '2 2 4/4 8 16/8 16 32', ['left', 'right']],
])('lists the legal moves in order, and none when idle: %#', (Class, board, moves) => {
  const game = new Class(grid(board));
  expect(game.legalMoves()).toEqual([]);
  game.start();
  expect(game.legalMoves()).toEqual(moves);
});

it('a clone has the same turns, undone ones too, and plays on alike', () => {
  const property = fc.property(anyPlayedGame, fc.boolean(), (game, redoes) => {
    game.undo();
    const before = game.getRecord();
    const clone = game.clone();
    const playOn = (each) => (redoes ? each.redo() : each.move(each.legalMoves().at(-1) ?? 'up'));
    expect(clone).toBeInstanceOf(game.constructor);
    playOn(clone);
    expect(game.getRecord()).toEqual(before);
    playOn(game);
    const [ours, theirs] = [clone, game].map((each) => [each.getRecord(), each.getState(), each.getScore()]);
    expect(ours).toEqual(theirs);
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 60 });
});

it('a clone has no listeners, leaves the moves of its source alone, and restarts as that would', () => {
  const game = playRandomly(new Game(undefined, { size: 5, seed: 'clone' }), 3);
  const [record, changes] = [game.getRecord(), []];
  game.subscribe((change) => changes.push(change));
  const clone = game.clone();
  clone.undo();
  clone.undo();
  clone.move(clone.legalMoves()[0]);
  expect(game.getRecord()).toEqual(record);
  clone.restart();
  expect([playRandomly(clone, 3).getRecord(), changes]).toEqual([record, []]);
});
