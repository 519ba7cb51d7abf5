// What a question to the coach may ask for. The page loads this file, so it imports no search code.
import type { Direction } from '../board/direction.ts';
import { quote } from '../engine/quote.ts';
import type { Home } from './2048/corner/home.ts';
import type { ReviewMethod } from './fifteen/method.ts';

export const LEVELS = ['quick', 'standard', 'deep'] as const;

/** How hard the coach thinks. */
export type Level = (typeof LEVELS)[number];

export function checkLevel(level: unknown): asserts level is Level {
  if (!LEVELS.includes(level as Level)) {
    throw new RangeError(`expected the level "quick", "standard" or "deep", found ${quote(level)}`);
  }
}

export const METHODS_2048 = ['strongest', 'corner'] as const;

/** `strongest`: for the highest score. `corner`: with the large tiles kept at home, as people play. */
export type Method2048 = (typeof METHODS_2048)[number];

/** The app and its reviews use the corner method on 4×4 alone. On other sizes it is the weaker. */
export function goesByCorner(size: number, chosen: string | undefined): boolean {
  return size === 4 && chosen === 'corner';
}

/** How the player wants to be coached. A game that lacks the method goes by its usual one. */
export interface Approach {
  readonly method?: ReviewMethod | Method2048;
  /** The player's own. Without it, the home that fits the board, or that a game shows. */
  readonly home?: Home;
  /** For a whole game, by the cursor: a swipe that was held, or `null` where the coach gave the move away. */
  readonly choices?: ReadonlyMap<number, Direction | null>;
}
