import { leftColumns, mirror, rightColumns } from '../../src/coach/2048/board/bitboard.ts';

export const FEATURE_COUNT = 48;

/** Writes the indexes of the weights that the big network's `evaluate` adds up. */
export function listFeatures(top: number, bottom: number, features: Int32Array): void {
  const left = leftColumns(top, bottom);
  const right = rightColumns(top, bottom);
  listRows(top, bottom, features, 0);
  listRows(mirror(top), mirror(bottom), features, 12);
  listRows(left, right, features, 24);
  listRows(mirror(left), mirror(right), features, 36);
}

function listRows(top: number, bottom: number, features: Int32Array, at: number): void {
  const middle = (top >>> 16) | (bottom << 16);
  listShapes(0, top, features, at);
  listShapes(0, (bottom >>> 16) | (bottom << 16), features, at + 3);
  listShapes(0x300000, middle, features, at + 6);
  listShapes(0x300000, (middle >>> 16) | (middle << 16), features, at + 9);
}

function listShapes(tables: number, rows: number, features: Int32Array, at: number): void {
  features[at] = tables + (rows & 0xfffff);
  features[at + 1] = tables + (0x100000 | (rows & 0xfff) | ((rows >>> 4) & 0xff000));
  features[at + 2] = tables + (0x200000 | (rows & 0xfff) | ((rows >>> 8) & 0xff000));
}
