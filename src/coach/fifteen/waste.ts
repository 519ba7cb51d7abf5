import type { Direction } from '../../board/direction.ts';
import type { PlayedMove } from '../playedMoves.ts';
import type { Guide } from './guide.ts';
import { waysTo } from './shorterWay.ts';
import { positionsOf, type Tiles } from './tiles.ts';

/** The longest loop that is found, in tiles. */
const LONGEST_LOOP = 200;
/** The longest stretch of play for which a shorter way is searched. */
const LONGEST_STRETCH = 20;

/** One tile of a turn. */
export interface Slide {
  readonly turn: PlayedMove;
  readonly before: Tiles;
  readonly after: Tiles;
  isInLoop: boolean;
  /** The moves that the player would have saved, and the start of the shorter way unless it was a loop. */
  waste?: { readonly loss: number; readonly shortcut?: Direction };
}

/**
 * The slides of each turn, with the waste that the player's own positions show. No two findings overlap, so
 * the same game without them all is shorter by their sum. None is laid on a move that the guide would hint.
 */
export function* findWaste(
  turns: Iterable<PlayedMove>,
  guide: Guide,
): Generator<readonly [Slide, ...Slide[]]> {
  let slides: Slide[] = [];
  for (const slide of markShortcuts(markLoops(slidesOf(turns), guide), guide)) {
    if (slides.push(slide) < slide.turn.count) continue;
    yield slides as [Slide, ...Slide[]];
    slides = [];
  }
}

function* slidesOf(turns: Iterable<PlayedMove>): Generator<Slide> {
  for (const turn of turns) {
    const [start, ...later] = positionsOf(turn.before.flat(), turn);
    let before = start as Tiles;
    for (const after of later) {
      yield { turn, before, after, isInLoop: false };
      before = after;
    }
  }
}

/** Play that comes back to a position is wasted whole. */
function* markLoops(slides: Iterable<Slide>, guide: Guide): Generator<Slide> {
  const held: Slide[] = [];
  for (const slide of slides) {
    held.push(slide);
    const start = held.findIndex(
      ({ isInLoop, before }) => !isInLoop && before.every((tile, cell) => tile === slide.after[cell]),
    );
    if (start >= 0) {
      const loop = held.slice(start).filter(({ isInLoop }) => !isInLoop);
      for (const part of loop) part.isInLoop = true;
      // Hints never circle, so some move of a loop is none.
      const culprit =
        loop.find(({ before, turn }) => guide.setback(before, turn.direction) > 0) ??
        (loop.find(({ before, turn }) => !guide.isHint(before, turn.direction)) as Slide);
      culprit.waste = { loss: loop.length };
    }
    if (held.length === LONGEST_LOOP) yield held.shift() as Slide;
  }
  yield* held;
}

/** Among the slides outside loops. The shortest stretch that has a shorter way is always 2 too long. */
function* markShortcuts(slides: Iterable<Slide>, guide: Guide): Generator<Slide> {
  const held: Slide[] = [];
  let lastFirst: Slide[] = [];
  for (const slide of slides) {
    held.push(slide);
    if (!slide.isInLoop) {
      lastFirst = [slide, ...lastFirst.slice(0, LONGEST_STRETCH - 1)];
      const wayFrom = waysTo(slide.after);
      for (const [index, start] of lastFirst.entries()) {
        const shortcut = wayFrom(start.before, index - 1);
        if (!shortcut) continue;
        if (!guide.isHint(start.before, start.turn.direction)) start.waste = { loss: 2, shortcut };
        lastFirst = [];
        break;
      }
    }
    if (held.length === LONGEST_LOOP && held[0] === lastFirst.at(-1)) lastFirst.pop();
    while (held.length > 0 && held[0] !== lastFirst.at(-1)) yield held.shift() as Slide;
  }
  yield* held;
}
