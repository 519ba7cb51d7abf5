import type { Direction } from '../board/direction.ts';
import type { Home } from './2048/corner/home.ts';
import type { Method2048 } from './2048/method.ts';
import type { ReviewMethod } from './fifteen/method.ts';

/** How the player wants to be coached. A game that lacks the method goes by its usual one. */
export interface Approach {
  readonly method?: ReviewMethod | Method2048;
  /** The player's own. Without it, the home that fits the board, or that a game shows. */
  readonly home?: Home;
  /** For a whole game, by the cursor: a swipe that was held, or `null` where the coach gave the move away. */
  readonly choices?: ReadonlyMap<number, Direction | null>;
}
