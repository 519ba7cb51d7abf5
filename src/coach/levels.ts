import { quote } from '../engine/quote.ts';

export const LEVELS = ['quick', 'standard', 'deep'] as const;

/** How hard the coach thinks. */
export type Level = (typeof LEVELS)[number];

export function checkLevel(level: unknown): asserts level is Level {
  if (!LEVELS.includes(level as Level)) {
    throw new RangeError(`expected the level "quick", "standard" or "deep", found ${quote(level)}`);
  }
}
