import { leftColumns, mirror, rightColumns } from '../board/bitboard.ts';
import { FURTHER_SCORE } from './outlook.ts';
import type { SmallNetwork, Subject } from './smallNetwork.ts';

export interface SmallJudges {
  readonly survival: SmallNetwork;
  readonly score3x3: SmallNetwork;
}

/** The weights are thousandths of the log-odds, so that they are whole numbers. */
const LOG_ODDS = 1000;
const HORIZON = 100;

/**
 * 4×4: the chance that a player who slips now and then outlasts a horizon of 100 moves on average.
 * These shapes are read under the board's eight symmetries:
 *
 *   ■ ■ ■ ■     ■ ■ ■ ·     · ■ ■ ·     · · · ·     · · · ·
 *   ■ · · ·     ■ ■ · ·     · ■ ■ ·     ■ ■ ■ ■     · ■ ■ ·
 *   · · · ·     · · · ·     · · · ·     · · · ·     · ■ ■ ·
 */
export const SURVIVAL: Subject = {
  signature: 'tileslide-safety-1',
  size: 4,
  weightCount: 0x230000,
  featureCount: 40,
  listFeatures(top, bottom, features) {
    const left = leftColumns(top, bottom);
    const right = rightColumns(top, bottom);
    listFourRows(top, bottom, features, 0);
    listFourRows(mirror(top), mirror(bottom), features, 10);
    listFourRows(left, right, features, 20);
    listFourRows(mirror(left), mirror(right), features, 30);
  },
  valueOfSum: (sum) => 1 / (1 + Math.exp(-sum / LOG_ODDS)),
  pointWorth: 0,
  moveWorth: 1 / HORIZON,
  discount: 1 - 1 / HORIZON,
  leastValue: 0,
  slipRate: 0.05,
  promising: 1,
};

/** Reads the rows downwards and upwards. */
function listFourRows(top: number, bottom: number, features: Int32Array, at: number): void {
  const middle = (top >>> 16) | (bottom << 16);
  listFromEdge(top, middle, features, at);
  listFromEdge((bottom >>> 16) | (bottom << 16), (middle >>> 16) | (middle << 16), features, at + 5);
}

function listFromEdge(outer: number, middle: number, features: Int32Array, at: number): void {
  features[at] = outer & 0xfffff;
  features[at + 1] = 0x100000 | (outer & 0xfff) | ((outer >>> 4) & 0xff000);
  features[at + 2] = 0x200000 | ((outer >>> 4) & 0xff) | ((outer >>> 12) & 0xff00);
  features[at + 3] = 0x210000 | (middle & 0xffff);
  features[at + 4] = 0x220000 | ((middle >>> 4) & 0xff) | ((middle >>> 12) & 0xff00);
}

/**
 * 3×3: the further score of a player who never slips. These shapes are read under the symmetries:
 *
 *   ■ ■ ■     ■ ■ ■     ■ ■ ·
 *   ■ ■ ·     ■ · ·     ■ ■ ·
 *   · · ·     ■ · ·     · ■ ·
 */
export const SCORE_3X3: Subject = {
  ...FURTHER_SCORE,
  size: 3,
  // Untidy boards are where this network errs, and where a search of every slide corrects it.
  promising: 0,
  signature: 'tileslide-3x3-1',
  weightCount: 0x300000,
  featureCount: 24,
  listFeatures(top, bottom, features) {
    const left = leftColumns(top, bottom);
    const right = rightColumns(top, bottom);
    listThreeRows(top, bottom, features, 0);
    listThreeRows(mirror(top) >>> 4, mirror(bottom) >>> 4, features, 6);
    listThreeRows(left, right, features, 12);
    listThreeRows(mirror(left) >>> 4, mirror(right) >>> 4, features, 18);
  },
  valueOfSum: (sum) => Math.max(sum, FURTHER_SCORE.leastValue),
};

/** Reads the rows downwards and upwards. */
function listThreeRows(top: number, bottom: number, features: Int32Array, at: number): void {
  listDownwards(top, bottom, features, at);
  listDownwards((top & 0xfff0000) | bottom, top & 0xfff, features, at + 3);
}

function listDownwards(top: number, bottom: number, features: Int32Array, at: number): void {
  features[at] = (top & 0xfff) | ((top >>> 4) & 0xff000);
  features[at + 1] = 0x100000 | (top & 0xfff) | ((top >>> 4) & 0xf000) | ((bottom & 0xf) << 16);
  features[at + 2] = 0x200000 | (top & 0xff) | ((top >>> 8) & 0xff00) | ((bottom & 0xf0) << 12);
}
