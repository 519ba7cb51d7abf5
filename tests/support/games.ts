import fc from 'fast-check';
import { DIRECTIONS } from '../../src/board/direction.ts';
import { drawsOf } from '../../src/engine/draws.ts';
import { Game, GameOfFifteen, replay } from '../../src/index.ts';

export const PROPERTY_RUNS = { seed: 2048, numRuns: 150 };

/** Starts a game and makes seeded random moves until it has `moves` of them or is over. */
export function playRandomly<T extends Game | GameOfFifteen>(game: T, moves: number, longestSlide = 1) {
  const draw = drawsOf('player')(0);
  game.start();
  while (game.session.length < moves && game.canMove()) {
    game.move(DIRECTIONS[draw(4)], 1 + draw(longestSlide));
  }
  return game;
}

const anySize = fc.integer({ min: 3, max: 8 });
const anySeed = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
const anyTile = fc.oneof(fc.constant(0), fc.constantFrom(2, 4, 8, 65536, 131072, 2 ** 40));

export const anyMoves = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 3 })), {
  maxLength: 60,
  size: 'max',
});

/** Idle, of every size, with or without a board and a target. */
export const any2048 = anySize.chain((size) => {
  const row = fc.array(anyTile, { minLength: size, maxLength: size });
  const board = fc.option(fc.array(row, { minLength: size, maxLength: size }), { nil: undefined });
  const target = fc.constantFrom(undefined, 16, 262144);
  return fc
    .tuple(board, anySeed, target)
    .map(([board, seed, target]) => new Game(board, { size, seed, target }));
});

const anyFifteen = fc.tuple(anySize, anySeed, fc.boolean()).map(([size, seed, hasBoard]) => {
  const board = hasBoard
    ? playRandomly(new GameOfFifteen(undefined, { size, seed }), 9).getState()
    : undefined;
  return new GameOfFifteen(board, { size, seed });
});

/** A game of either kind that has been played for a while, with or without a seed. */
export const anyPlayedGame = fc
  .tuple(fc.oneof(any2048, anyFifteen), anyMoves, fc.boolean())
  .map(([game, moves, keepsSeed]) => {
    game.restart();
    game.start();
    for (const [direction, count] of moves) game.move(direction, count);
    if (keepsSeed) return game;
    const { header, turns } = game.getRecord();
    return replay({ header: { ...header, seed: undefined }, turns });
  });

/** A Fifteen of any size with some turns played, each of up to `longestSlide` tiles. */
export const anyFifteenPlay = (longestSlide: number) =>
  fc
    .tuple(anySize, fc.string(), fc.integer({ min: 1, max: 40 }))
    .map(
      ([size, seed, moves]) =>
        playRandomly(new GameOfFifteen(undefined, { size, seed }), moves, longestSlide).session,
    );

/** A 2048 of up to `largest` cells a side with some turns played. */
export const any2048Play = (largest: number) =>
  fc
    .tuple(fc.integer({ min: 3, max: largest }), fc.string(), fc.nat(80))
    .map(([size, seed, moves]) => playRandomly(new Game(undefined, { size, seed }), moves).session);

/** Checks a property of seeded games that has to wait for a reader. */
export const forAll = (games, check) =>
  fc.assert(
    fc.asyncProperty(games, async (game) => void (await check(game))),
    { ...PROPERTY_RUNS, numRuns: 40 },
  );
