import type { Direction } from '../../../board/direction.ts';
import type { Bitboard } from '../board/bitboard.ts';
import type { Expectimax } from './expectimax.ts';
import type { RankedMove } from './rankedMove.ts';

/** A move that seems to cost more than this at a glance gets a closer look. */
const SUSPECT_COST = 0.012;
const CLOSE_BUDGET = 3000;
/** A steady player does not see all that a close look does, so the glance keeps this much of a say. */
const GLANCE_SHARE = 1 / 3;
/** Fitted to play-outs. The network's horizon is often shorter than 100 moves, so its values run high. */
const STEEPNESS = 1.8;

/** For one position: the chance of lasting 100 moves after each legal move, as closely as `played` needs. */
export function safetiesOf(survival: Expectimax, board: Bitboard): (played: Direction) => RankedMove[] {
  const glance = survival.search(board, 0);
  const rough = glance.map(toSafety);
  let close: RankedMove[] | undefined;
  return (played) => {
    const own = rough.find(({ direction }) => direction === played) as RankedMove;
    if (rough.every(({ value }) => value - own.value <= SUSPECT_COST)) return rough;
    close ??= survival
      .search(board, CLOSE_BUDGET)
      .map(({ direction, value }, index) =>
        toSafety({ direction, value: value + GLANCE_SHARE * ((glance[index] as RankedMove).value - value) }),
      );
    return close;
  };
}

function toSafety({ direction, value }: RankedMove): RankedMove {
  return { direction, value: value ** STEEPNESS };
}
