import { BOTTOM, leftColumns, rightColumns, SLIDE_LENGTH, TOP } from '../../src/coach/2048/bitboard.ts';
import { disorderOfLine } from '../../src/coach/2048/rankBoard.ts';

const LINES = Float32Array.from({ length: 0x10000 }, (_, line) =>
  disorderOfLine(Uint8Array.of(line & 15, (line >> 4) & 15, (line >> 8) & 15, line >> 12), 0, 1, 4),
);

/** The fallback's `disorderOf`, negated, on a 4×4 bitboard, quick enough for millions of moves. */
export function tidinessOf(top: number, bottom: number): number {
  return -(
    ofHalf(top) +
    ofHalf(bottom) +
    ofHalf(leftColumns(top, bottom)) +
    ofHalf(rightColumns(top, bottom))
  );
}

/** Where the slide that leaves the best liked board starts, among those that `listSlides` wrote. */
export function favouriteSlide(
  slides: Int32Array,
  end: number,
  likingOf: (top: number, bottom: number) => number,
): number {
  let favourite = 0;
  let most = -Infinity;
  for (let at = 0; at < end; at += SLIDE_LENGTH) {
    const liking = likingOf(slides[at + TOP] as number, slides[at + BOTTOM] as number);
    if (liking <= most) continue;
    favourite = at;
    most = liking;
  }
  return favourite;
}

function ofHalf(half: number): number {
  return (LINES[half & 0xffff] as number) + (LINES[half >>> 16] as number);
}
