import type { Direction } from '../../board/direction.ts';
import type { Move } from '../../engine/events.ts';
import type { PlayedMove } from '../playedMoves.ts';
import type { MoveReview } from '../review.ts';
import type { Guide } from './guide.ts';
import { afterMoves, leastMoves, positionsOf, type Tiles } from './tiles.ts';
import { solutionAfter, verdictOn, withStart } from './verdict.ts';

/** Solving afresh is slow on a large board, so it waits until the player has strayed by this share of the way. */
const STRAY_SHARE = 0.05;

/** One move without the game around it. */
export function judgeByGuide(guide: Guide, tiles: Tiles, turn: Move): MoveReview {
  const after = afterMoves(tiles, Array<Direction>(turn.count).fill(turn.direction));
  return measure(guide, tiles, { ...turn, move: 1 }, guide.solve(after).length);
}

export function* reviewByGuide(
  guide: Guide,
  turns: Iterable<PlayedMove>,
  lastMove: number,
): Generator<[MoveReview, PlayedMove]> {
  let solution: Direction[] | undefined;
  let strayed = 0;
  for (const turn of turns) {
    const [before, after] = [turn.before.flat(), turn.after.flat()];
    const solutionBefore = solution ?? guide.solve(before);
    solution = solutionAfter(solutionBefore, turn);
    strayed += (turn.count + solution.length - solutionBefore.length) / 2;
    if (strayed > STRAY_SHARE * leastMoves(after) || turn.move === lastMove) {
      const fresh = guide.solve(after);
      if (fresh.length <= solution.length) solution = fresh;
      strayed = 0;
    }
    yield [withStart(measure(guide, before, turn, solution.length), solutionBefore.length), turn];
  }
}

/** The loss depends on the position and the turn alone, so that practice agrees with the review. */
function measure(
  guide: Guide,
  tiles: Tiles,
  turn: Move & { readonly move: number },
  standing: number,
): MoveReview {
  const losses = positionsOf(tiles, turn)
    .slice(0, -1)
    .map((position) => guide.loss(position, turn.direction));
  const loss = losses.reduce((total, tileLoss) => total + tileLoss);
  const better = losses[0] ? guide.hint(tiles) : turn.direction;
  return { ...verdictOn(turn, loss > 0 ? { loss, better } : null), standing, caveat: guide.caveat };
}
