/** What a network's values stand for, and whose play they foretell. A lost game is worth 0. */
export interface Outlook {
  /** A 3×3 board lies in the top left of a bitboard. */
  readonly size: 3 | 4;
  /** What a point scored adds to a value, and what a move survived does. */
  readonly pointWorth: number;
  readonly moveWorth: number;
  /** The share of a value that is left a move earlier. */
  readonly discount: number;
  /** A network can guess below nothing, but any live board is worth this much. */
  readonly leastValue: number;
  /** How often the player moves at random. */
  readonly slipRate: number;
  /** Below the root, a slide is searched only if the network gives it this share of its favourite's value. */
  readonly promising: number;
}

/** The further score on 4×4 of a player who never slips. */
export const FURTHER_SCORE: Outlook = {
  size: 4,
  pointWorth: 1,
  moveWorth: 0,
  discount: 1,
  leastValue: 1,
  slipRate: 0,
  promising: 0.985,
};

/** The value of a slide, from the points that it scores and the value of the board that it leaves. */
export function valueOfSlide(outlook: Outlook, points: number, further: number): number {
  return outlook.moveWorth + outlook.pointWorth * points + outlook.discount * further;
}
