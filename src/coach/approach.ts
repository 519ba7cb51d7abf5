import type { Home } from './2048/corner/home.ts';
import type { Method2048 } from './2048/method.ts';
import type { ReviewMethod } from './fifteen/method.ts';

/** How the player wants to be coached. A game that lacks the method goes by its usual one. */
export interface Approach {
  readonly method?: ReviewMethod | Method2048;
  /** The player's own, which corner hints and verdicts keep to. Without it, the home that fits the board best. */
  readonly home?: Home;
  /** `false` for a player who does not keep to it yet: it then only names the habit that a move broke. */
  readonly keepsHome?: boolean;
}
