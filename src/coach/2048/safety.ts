import type { Direction } from '../../board/direction.ts';
import type { Bitboard } from './bitboard.ts';
import type { Expectimax } from './expectimax.ts';
import type { RankedMove } from './rankedMove.ts';

/** A move that seems to cost more than this at a glance gets a closer look. */
const SUSPECT_COST = 0.008;
const CLOSE_BUDGET = 3000;
/** Fitted to play-outs. The network's horizon is often shorter than 100 moves, so its values run high. */
const STEEPNESS = 2.5;

/** For one position: the chance of lasting 100 moves after each legal move, as closely as `played` needs. */
export function safetiesOf(survival: Expectimax, board: Bitboard): (played: Direction) => RankedMove[] {
  const search = (budget: number): RankedMove[] =>
    survival.search(board, budget).map(({ direction, value }) => ({ direction, value: value ** STEEPNESS }));
  const glance = search(0);
  let close: RankedMove[] | undefined;
  return (played) => {
    const own = glance.find(({ direction }) => direction === played) as RankedMove;
    if (glance.every(({ value }) => value - own.value <= SUSPECT_COST)) return glance;
    close ??= search(CLOSE_BUDGET);
    return close;
  };
}
