// The page loads this file, so it imports no search code.

export const METHODS_2048 = ['strongest', 'corner'] as const;

/** `strongest`: for the highest score. `corner`: with the large tiles kept at home, as people play. */
export type Method2048 = (typeof METHODS_2048)[number];

/** Whether the app's hints offer the corner method on this size. On the others it is the weaker. */
export function suitsCorner(size: number): boolean {
  return size === 4;
}
