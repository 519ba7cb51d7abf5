import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toBoard, toGrid } from '../../src/board/grid.ts';
import { applyEvents, revertEvents } from '../../src/engine/events.ts';
import { any2048, anyMoves, anyPlayedGame, PROPERTY_RUNS } from '../support/games.ts';

const sumOf = (game) =>
  game
    .getState()
    .flat()
    .reduce((sum, tile) => sum + tile);

it('grows the sum of the tiles by the spawn alone', () => {
  const property = fc.property(any2048, anyMoves, (game, moves) => {
    game.start();
    let sum = sumOf(game);
    game.subscribe(({ turn }) => {
      expect(turn.events.filter(({ type }) => type === 'spawn')).toEqual([turn.events.at(-1)]);
      sum += turn.events.at(-1).value;
    });
    for (const [direction] of moves) {
      game.move(direction);
      expect(sumOf(game)).toBe(sum);
    }
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('restores the board by reverting a turn, and makes it again by applying it', () => {
  const property = fc.property(anyPlayedGame, (game) => {
    const end = game.getState();
    const board = toBoard(end);
    const turns = game.getRecord().turns.slice(1);
    for (const { events } of turns.toReversed()) {
      revertEvents(board, events);
      game.undo();
      expect(toGrid(board).join()).toBe(game.getState().join());
    }
    for (const { events } of turns) applyEvents(board, events);
    expect(toGrid(board)).toEqual(end);
  });
  fc.assert(property, PROPERTY_RUNS);
});
