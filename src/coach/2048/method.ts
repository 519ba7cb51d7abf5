// The page loads this file, so it imports no search code.

export const METHODS_2048 = ['strongest', 'corner'] as const;

/** `strongest`: for the highest score. `corner`: with the large tiles kept at home, as people play. */
export type Method2048 = (typeof METHODS_2048)[number];

/** The app and its reviews use the corner method on 4×4 alone. On other sizes it is the weaker. */
export function goesByCorner(size: number, chosen: string | undefined): boolean {
  return size === 4 && chosen === 'corner';
}
