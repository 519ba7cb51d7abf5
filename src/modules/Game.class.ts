import type { GameBoard } from '../board/gameBoard.ts';
import { type ReadonlyGrid, type TileBoard, toBoard, toGrid } from '../board/grid.ts';
import type { Cell } from '../board/squareBoard.ts';
import type { Dealer } from '../engine/dealer.ts';
import { type SpawnEvent, spawnAt } from '../engine/events.ts';
import { mismatch } from '../engine/inputError.ts';
import { openWith, rules2048 } from '../games/2048/rules.ts';
import { SlidingGame, type SlidingGameOptions } from './SlidingGame.class.ts';

export interface Game2048Initializer {
  /** The next tile, a 2 or a 4 on an empty cell, or `null` for none. */
  nextValue(board: GameBoard<number>): { cell: Cell; value: number } | null;
}

export interface GameOptions extends SlidingGameOptions {
  /** The tile that wins. The default is 2048, or 512 on 3×3. */
  readonly target?: number;
  /** Replaces the draws. Such a game records no seed, and asks again after an undo. */
  readonly initializer?: Game2048Initializer;
}

/** The game of 2048. */
export class Game extends SlidingGame {
  constructor(initialState?: ReadonlyGrid, { initializer, ...options }: GameOptions = {}) {
    super(rules2048, { ...options, board: initialState, dealer: initializer && dealerOf(initializer) });
  }
}

function dealerOf(initializer: Game2048Initializer): Dealer {
  const refill = (board: TileBoard): SpawnEvent | null => {
    // A copy, so that outside code cannot change the board behind the events' back.
    const next = initializer.nextValue(toBoard(toGrid(board)));
    if (!next) return null;
    if (!next.cell) throw mismatch('wrong-spawn', 'a draw with a cell and a value', next);
    return spawnAt(next.cell, next.value);
  };
  return { opening: (board) => openWith(board, refill), refill };
}
