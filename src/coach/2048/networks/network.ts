import { leftColumns, mirror, rightColumns } from '../board/bitboard.ts';

/*
 * An n-tuple network (Szubert and Jaśkowski 2014). Three shapes of five cells are laid on two
 * neighbouring rows, at the edge and in the middle, under all eight symmetries of the board:
 *
 *   ■ ■ ■ ■     ■ ■ ■ ·     ■ ■ ■ ·
 *   ■ · · ·     ■ ■ · ·     · ■ ■ ·
 *
 * The tiles under a shape pick one weight, and the board's value is the sum of the 48 picked.
 */
export const WEIGHT_COUNT = 6 * 16 ** 5;

/** Narrow as shipped, and wide while the network learns. Whole numbers add up faster than fractions. */
type Weights = Int16Array | Int32Array;

export class Network {
  readonly weights: Weights;
  /** The points of score that a weight of 1 stands for. */
  readonly unit: number;

  constructor(weights: Weights, unit: number) {
    this.weights = weights;
    this.unit = unit;
  }

  /** The further score to expect from a board that has slid and awaits its spawn. */
  evaluate(top: number, bottom: number): number {
    const { weights } = this;
    const left = leftColumns(top, bottom);
    const right = rightColumns(top, bottom);
    const sum =
      sumFeatures(weights, top, bottom) +
      sumFeatures(weights, mirror(top), mirror(bottom)) +
      sumFeatures(weights, left, right) +
      sumFeatures(weights, mirror(left), mirror(right));
    return sum * this.unit;
  }
}

/** Reads the rows downwards and upwards. It is written out because a search spends its time here. */
function sumFeatures(weights: Weights, top: number, bottom: number): number {
  const bottomUp = (bottom >>> 16) | (bottom << 16);
  const middle = (top >>> 16) | (bottom << 16);
  const middleUp = (middle >>> 16) | (middle << 16);
  return (
    ((weights[top & 0xfffff] as number) +
      (weights[0x100000 | (top & 0xfff) | ((top >>> 4) & 0xff000)] as number) +
      (weights[0x200000 | (top & 0xfff) | ((top >>> 8) & 0xff000)] as number) +
      (weights[bottomUp & 0xfffff] as number) +
      (weights[0x100000 | (bottomUp & 0xfff) | ((bottomUp >>> 4) & 0xff000)] as number) +
      (weights[0x200000 | (bottomUp & 0xfff) | ((bottomUp >>> 8) & 0xff000)] as number) +
      (weights[0x300000 | (middle & 0xfffff)] as number) +
      (weights[0x400000 | (middle & 0xfff) | ((middle >>> 4) & 0xff000)] as number) +
      (weights[0x500000 | (middle & 0xfff) | ((middle >>> 8) & 0xff000)] as number) +
      (weights[0x300000 | (middleUp & 0xfffff)] as number) +
      (weights[0x400000 | (middleUp & 0xfff) | ((middleUp >>> 4) & 0xff000)] as number) +
      (weights[0x500000 | (middleUp & 0xfff) | ((middleUp >>> 8) & 0xff000)] as number)) |
    0
  );
}
