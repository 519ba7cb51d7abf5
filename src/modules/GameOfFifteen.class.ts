import type { Direction } from '../board/direction.ts';
import type { ReadonlyGrid } from '../board/grid.ts';
import type { Dealer } from '../engine/dealer.ts';
import { mismatch } from '../engine/inputError.ts';
import { deal } from '../games/fifteen/deal.ts';
import { rulesFifteen } from '../games/fifteen/rules.ts';
import { SlidingGame, type SlidingGameOptions } from './SlidingGame.class.ts';

export interface GameOfFifteenInitializer {
  /** The tiles row by row; the gap comes last and is left out. */
  readonly initialPermutation: readonly number[];
}

export interface GameOfFifteenOptions extends SlidingGameOptions {
  /** Replaces the deal. Such a game records no seed. */
  readonly initializer?: GameOfFifteenInitializer;
}

/** The Game of Fifteen. */
export class GameOfFifteen extends SlidingGame {
  constructor(initialState?: ReadonlyGrid, { initializer, ...options }: GameOfFifteenOptions = {}) {
    super(rulesFifteen, { ...options, board: initialState, dealer: initializer && dealerOf(initializer) });
  }

  /** Slides `count` tiles as one turn. Does nothing if there are not that many. */
  override move(direction: Direction, count: number = 1): void {
    this.play({ direction, count });
  }
}

function dealerOf(initializer: GameOfFifteenInitializer): Dealer {
  return {
    opening: (board) =>
      deal(board, () => {
        const tiles = initializer.initialPermutation;
        const expected = board.width ** 2 - 1;
        if (Array.isArray(tiles) && tiles.length === expected) return tiles;
        throw mismatch('wrong-spawn', `a permutation of ${expected} tiles`, tiles);
      }),
  };
}
