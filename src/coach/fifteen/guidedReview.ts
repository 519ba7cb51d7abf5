import { DIRECTIONS, type Direction } from '../../board/direction.ts';
import type { Move } from '../../engine/events.ts';
import type { PlayedMove } from '../playedMoves.ts';
import type { Caveat, MoveReview } from '../review.ts';
import type { Guide } from './guide.ts';
import { leastMoves, positionsOf, type Tiles } from './tiles.ts';
import { type Fault, solutionAfter, verdictOn, withStart } from './verdict.ts';
import { findWaste, type Slide } from './waste.ts';

/** Solving afresh is slow on a large board, so it waits until the player has strayed by this share of the way. */
const STRAY_SHARE = 0.05;

/** One move without the game around it, which can only be measured by what it does to the next tiles. */
export function judgeByGuide(guide: Guide, caveat: Caveat | null, tiles: Tiles, turn: Move): MoveReview {
  const positions = positionsOf(tiles, turn);
  const after = positions.pop() as Tiles;
  const setbacks = positions.map((position) => guide.setback(position, turn.direction));
  const loss = setbacks.reduce((total, setback) => total + setback);
  const better = setbacks[0] ? (guide.solve(tiles)[0] as Direction) : turn.direction;
  const verdict = verdictOn({ ...turn, move: 1 }, loss > 0 ? { loss, better } : null);
  return { ...verdict, standing: guide.solve(after).length, caveat };
}

/** Marks down only the waste that the player's own positions show, never another plan than the guide's. */
export function* reviewByGuide(
  guide: Guide,
  caveat: Caveat | null,
  turns: Iterable<PlayedMove>,
  lastMove: number,
): Generator<[MoveReview, PlayedMove]> {
  let solution: Direction[] | undefined;
  let strayed = 0;
  for (const slides of findWaste(turns, guide)) {
    const [{ turn, before }] = slides;
    const after = turn.after.flat();
    const solutionBefore = solution ?? guide.solve(before);
    solution = solutionAfter(solutionBefore, turn);
    strayed += (turn.count + solution.length - solutionBefore.length) / 2;
    if (strayed > STRAY_SHARE * leastMoves(after) || turn.move === lastMove) {
      const fresh = guide.solve(after);
      if (fresh.length <= solution.length) solution = fresh;
      strayed = 0;
    }
    const fault = faultOf(guide, slides);
    const verdict: MoveReview = {
      ...verdictOn(turn, fault),
      standing: solution.length,
      caveat,
      ...(fault && !showsAtOnce(guide, slides, fault) && { hindsight: true }),
    };
    yield [withStart(verdict, solutionBefore.length), turn];
  }
}

function faultOf(guide: Guide, slides: readonly [Slide, ...Slide[]]): Fault | null {
  const [{ before, turn, waste }] = slides;
  const loss = slides.reduce((total, slide) => total + (slide.waste?.loss ?? 0), 0);
  if (loss === 0) return null;
  if (!waste) return { loss, better: turn.direction };
  const isHint = (direction: Direction): boolean =>
    direction !== turn.direction && guide.isHint(before, direction);
  return { loss, better: waste.shortcut ?? (DIRECTIONS.find(isHint) as Direction) };
}

/** Whether `judgeByGuide` agrees: the turn played is wrong, and the better move right. */
function showsAtOnce(guide: Guide, slides: readonly [Slide, ...Slide[]], { better }: Fault): boolean {
  return (
    slides.some(({ before, turn }) => guide.setback(before, turn.direction) > 0) &&
    guide.setback(slides[0].before, better) === 0
  );
}
