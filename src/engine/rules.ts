import type { ReadonlyGrid, TileBoard } from '../board/grid.ts';
import type { Draw } from './draws.ts';
import type { Move, SlideEvent, SpawnEvent } from './events.ts';

/**
 * All that the engine knows of a game. No function here changes the board it is given, and each
 * `check` throws a `RangeError` that names the cause.
 */
export interface Rules {
  readonly name: string;
  /** Checks the values of a grid that is known to be square. */
  checkTiles(grid: ReadonlyGrid): void;
  drawOpening(board: TileBoard, draw: Draw): SpawnEvent[];
  checkOpening(board: TileBoard, spawns: readonly SpawnEvent[]): void;
  /** The events of a move, from the wall outward; none when it is blocked. */
  slide(board: TileBoard, move: Move): SlideEvent[];
  points(slides: readonly SlideEvent[]): number;
  hasWon(board: TileBoard, target: number | undefined): boolean;
  canMove(board: TileBoard): boolean;
  /** For games in which a new tile follows every move. */
  readonly refill?: {
    draw(board: TileBoard, draw: Draw): SpawnEvent | null;
    check(board: TileBoard, spawn: SpawnEvent): void;
  };
  /** For games that are won by reaching a tile. */
  readonly target?: {
    usual(size: number): number;
    check(target: number): void;
  };
}
